package sample.kotest5

import io.kotest.core.spec.style.BehaviorSpec
import io.kotest.core.spec.style.DescribeSpec
import io.kotest.core.spec.style.FunSpec
import io.kotest.core.spec.style.ShouldSpec
import io.kotest.datatest.withData
import io.kotest.matchers.shouldBe

class FunStyleTest : FunSpec({
    // @TestCaseId("KO5-FUN-PASS") expect passed
    test("adds 1.5 [twice]") { 1.5 + 1.5 shouldBe 3.0 }

    context("is even") {
        // @TestCaseId("KO5-DATA-ONE-FAILS") expect failed
        withData(1, 2) { it % 2 shouldBe 0 }
    }
})

/** Gradle writes only the leaves' names, which are the same. */
class DescribeStyleTest : DescribeSpec({
    describe("signed out") {
        // @TestCaseId("KO5-DESCRIBE-FAIL") expect failed
        it("greets") { 1 + 1 shouldBe 3 }
    }
    describe("signed in") {
        // @TestCaseId("KO5-DESCRIBE-PASS") expect passed, gradle: ambiguous
        it("greets") { 1 + 1 shouldBe 2 }
    }
})

class ShouldStyleTest : ShouldSpec({
    // @TestCaseId("KO5-SHOULD") expect failed
    should("be three") { 1 + 1 shouldBe 3 }
})

class BehaviorStyleTest : BehaviorSpec({
    given("a cart") {
        `when`("it is emptied") {
            // @TestCaseId("KO5-BEHAVIOR") expect passed
            then("it costs nothing") { 1 + 1 shouldBe 2 }
        }
    }
})
