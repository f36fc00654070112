package sample.kotlin5

import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertTrue
import org.junit.jupiter.api.DynamicTest.dynamicTest
import org.junit.jupiter.api.Nested
import org.junit.jupiter.api.TestFactory
import org.junit.jupiter.params.ParameterizedTest
import org.junit.jupiter.params.provider.ValueSource

class NamesTest {
    // @TestCaseId("K5-SPACES") expect passed
    @Test fun `sends a message`() = assertEquals(2, 1 + 1)

    // @TestCaseId("K5-BRACKETS") expect failed
    @Test fun `sends a message (offline)`() = assertEquals(3, 1 + 1)

    // @TestCaseId("K5-SYMBOLS") expect passed
    @Test fun `isn't "$5" * 2`() = assertEquals(2, 1 + 1)

    // @TestCaseId("K5-INTERNAL") expect failed
    @Test internal fun `is internal`() = assertEquals(3, 1 + 1)

    @Nested
    inner class `when signed out` {
        // @TestCaseId("K5-NESTED") expect failed
        @Test fun `sends a message`() = assertEquals(3, 1 + 1)

        // @TestCaseId("K5-ROWS") expect passed
        @ParameterizedTest
        @ValueSource(ints = [1, 2])
        fun `counts each try`(tries: Int) = assertTrue(tries > 0)
    }
}

class FactoryTest {
    // @TestCaseId("K5-DYNAMIC") expect passed
    @TestFactory
    fun squares() = listOf(1, 2).map { n -> dynamicTest("$n squared") { assertTrue(n * n >= n) } }
}
