package sample.kotest6

import io.kotest.core.spec.style.AnnotationSpec
import io.kotest.core.spec.style.BehaviorSpec
import io.kotest.core.spec.style.DescribeSpec
import io.kotest.core.spec.style.ExpectSpec
import io.kotest.core.spec.style.FeatureSpec
import io.kotest.core.spec.style.FreeSpec
import io.kotest.core.spec.style.FunSpec
import io.kotest.core.spec.style.ShouldSpec
import io.kotest.core.spec.style.StringSpec
import io.kotest.core.spec.style.WordSpec
import io.kotest.matchers.shouldBe

class FunStyleTest : FunSpec({
    // @TestCaseId("KO6-FUN-PASS") expect passed
    test("adds 1.5 [twice]") { 1.5 + 1.5 shouldBe 3.0 }

    // @TestCaseId("KO6-FUN-FAIL") expect failed
    test("adds wrongly") { 1 + 1 shouldBe 3 }

    // @TestCaseId("KO6-FUN-X") expect disabled
    xtest("is crossed out") { 1 + 1 shouldBe 3 }

    // @TestCaseId("KO6-FUN-CONDITION") expect skipped
    test("needs a property").config(enabled = System.getProperty("unset") != null) { 1 + 1 shouldBe 3 }
})

class StringStyleTest : StringSpec({
    // @TestCaseId("KO6-STRING-PASS") expect passed
    "adds" { 1 + 1 shouldBe 2 }

    // @TestCaseId("KO6-STRING-BANG") expect disabled
    "!is banged out" { 1 + 1 shouldBe 3 }
})

/** Gradle writes only the leaves' names, which are the same. */
class DescribeStyleTest : DescribeSpec({
    describe("signed out") {
        // @TestCaseId("KO6-DESCRIBE-FAIL") expect failed
        it("greets") { 1 + 1 shouldBe 3 }
    }
    describe("signed in") {
        // @TestCaseId("KO6-DESCRIBE-PASS") expect passed, gradle: ambiguous
        it("greets") { 1 + 1 shouldBe 2 }
    }
})

class ShouldStyleTest : ShouldSpec({
    context("a sum") {
        // @TestCaseId("KO6-SHOULD-PASS") expect passed
        should("be two") { 1 + 1 shouldBe 2 }

        // @TestCaseId("KO6-SHOULD-FAIL") expect failed
        should("be three") { 1 + 1 shouldBe 3 }
    }
})

class BehaviorStyleTest : BehaviorSpec({
    Given("a cart") {
        When("it is emptied") {
            // @TestCaseId("KO6-BEHAVIOR-PASS") expect passed
            Then("it costs nothing") { 1 + 1 shouldBe 2 }

            // @TestCaseId("KO6-BEHAVIOR-FAIL") expect failed
            Then("it says so") { 1 + 1 shouldBe 3 }
        }
    }
})

class WordStyleTest : WordSpec({
    "a sum" should {
        // @TestCaseId("KO6-WORD") expect failed
        "be three" { 1 + 1 shouldBe 3 }
    }
})

class FreeStyleTest : FreeSpec({
    "a sum" - {
        // @TestCaseId("KO6-FREE") expect passed
        "is two" { 1 + 1 shouldBe 2 }
    }
})

class FeatureStyleTest : FeatureSpec({
    feature("sums") {
        // @TestCaseId("KO6-FEATURE") expect failed
        scenario("one and one") { 1 + 1 shouldBe 3 }
    }
})

class ExpectStyleTest : ExpectSpec({
    // @TestCaseId("KO6-EXPECT") expect passed
    expect("two") { 1 + 1 shouldBe 2 }
})

class AnnotationStyleTest : AnnotationSpec() {
    // @TestCaseId("KO6-ANNOTATION") expect failed
    @Test fun addsWrongly() { 1 + 1 shouldBe 3 }
}
