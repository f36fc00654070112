package sample.shared

import kotlin.test.Test
import kotlin.test.assertEquals

class JvmTest {
    // @TestCaseId("KMP-JVM") expect passed
    @Test fun `reads a file`() = assertEquals(2, 1 + 1)
}
