// What the files in ../fitted take from their app and its libraries.
package app.support

import org.junit.rules.ExternalResource

abstract class AppTest(val mode: String = "") {
    abstract val screen: String
    open fun prepare() {}
}

class ClockRule(val start: Long) : ExternalResource()

annotation class Slow

fun runTest(block: () -> Unit) = block()

fun <T> runBlocking(block: () -> T): T = block()
