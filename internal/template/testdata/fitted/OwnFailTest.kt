package app.own

import app.support.TestCaseId as Covers
import org.junit.Test
import org.junit.runner.RunWith
import org.junit.runners.Parameterized

@RunWith(Parameterized::class)
class OwnFailTest(private val size: Int) {
    @Test
    fun testSize() = runOwnTest { fail(size) }

    private fun fail(n: Int) = check(n > 0)

    private fun runOwnTest(block: () -> Unit) = block()

    companion object {
        @JvmStatic
        @Parameterized.Parameters
        fun sizes() = listOf(1)
    }
}
