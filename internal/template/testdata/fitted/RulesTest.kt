@file:Suppress("unused")

package app.`in`.rules

import app.support.AppTest
import app.support.ClockRule
import app.support.Slow
import app.support.TestCaseId
import app.support.runTest
import org.junit.Assert.assertEquals
import org.junit.Ignore
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.junit.runners.JUnit4

private const val LATER = 9L

@RunWith(JUnit4::class)
class RulesTest : AppTest("offline") {
    private val start = 5L
    private val notForRules = 1

    @get:Rule
    val clock = ClockRule(start)

    @get:Rule val laterClock = ClockRule(LATER)

    override val screen = "inbox"

    override fun prepare() {
        super.prepare()
    }

    @TestCaseId("OLD-1")
    @Test
    @Slow
    fun `user sends text message successfully`() = runTest {
        assertEquals(1, notForRules)
    } /* A remark
         that goes on. */

    @Ignore
    @Test
    @Slow
    fun `is switched off`() = runTest { assertEquals(5L, clock.start) }
}
