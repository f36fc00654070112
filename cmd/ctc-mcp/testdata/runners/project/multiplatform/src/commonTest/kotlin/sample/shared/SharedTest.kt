package sample.shared

import kotlin.test.Test
import kotlin.test.assertEquals

class SharedTest {
    // @TestCaseId("KMP-PASS") expect passed
    @Test fun adds() = assertEquals(2, 1 + 1)

    // @TestCaseId("KMP-FAIL") expect failed
    @Test fun addsWrongly() = assertEquals(3, 1 + 1)
}
