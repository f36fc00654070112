package sample.kotlin4

import org.junit.Assert.assertEquals
import org.junit.Test

class NamesTest {
    // @TestCaseId("K4-SPACES") expect passed
    @Test fun `sends a message`() = assertEquals(2, 1 + 1)

    // @TestCaseId("K4-LONGER") expect failed
    @Test fun `sends a message twice`() = assertEquals(3, 1 + 1)

    // @TestCaseId("K4-QUOTES") expect passed
    @Test fun `doesn't say "hello"`() = assertEquals(2, 1 + 1)

    // @TestCaseId("K4-DOLLAR") expect passed
    @Test fun `costs $HOME & 100%`() = assertEquals(2, 1 + 1)

    // @TestCaseId("K4-STAR") expect passed
    @Test fun `2 * 3 is six`() = assertEquals(6, 2 * 3)

    // @TestCaseId("K4-BRACKETS") expect failed
    @Test fun `sends a message (offline) {1, 2}`() = assertEquals(3, 1 + 1)

    // @TestCaseId("K4-ACCENTS") expect passed
    @Test fun `café - größer, #1`() = assertEquals(2, 1 + 1)

    // @TestCaseId("K4-INTERNAL") expect failed
    @Test internal fun isInternal() = assertEquals(3, 1 + 1)

    // @TestCaseId("K4-TODO") expect placeholder
    @Test fun isNotWritten() { TODO() }
}
