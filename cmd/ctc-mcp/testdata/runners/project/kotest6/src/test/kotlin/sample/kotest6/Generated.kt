package sample.kotest6

import io.kotest.core.spec.style.FunSpec
import io.kotest.datatest.withData
import io.kotest.matchers.shouldBe

class DataTest : FunSpec({
    context("is positive") {
        // @TestCaseId("KO6-DATA-PASS") expect passed
        withData(1, 2) { (it > 0) shouldBe true }
    }
})

class FailingDataTest : FunSpec({
    context("is even") {
        // @TestCaseId("KO6-DATA-ONE-FAILS") expect failed
        withData(mapOf("one" to 1, "two" to 2)) { it % 2 shouldBe 0 }
    }

    // @TestCaseId("KO6-BESIDE-DATA") expect passed
    test("adds") { 1 + 1 shouldBe 2 }
})

class LoopTest : FunSpec({
    for (number in 1..2) {
        // @TestCaseId("KO6-TEMPLATE") expect failed
        test("$number is even") { number % 2 shouldBe 0 }
    }
})

class BrokenContainerTest : FunSpec({
    context("with a database") {
        check(System.getProperty("unset") != null) { "no database" }

        // @TestCaseId("KO6-CONTAINER-BROKEN") expect failed
        test("reads") { 1 + 1 shouldBe 2 }
    }
})

class BrokenSetUpTest : FunSpec({
    beforeSpec { error("no database") }

    // @TestCaseId("KO6-BEFORE-SPEC") expect failed
    test("reads") { 1 + 1 shouldBe 2 }
})
