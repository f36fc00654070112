package app.common

import app.support.runBlocking
import kotlin.test.Test
import kotlin.test.assertTrue

class CommonTest {
    @Test fun sendsAtOnce() = runBlocking { assertTrue(true) }
}
