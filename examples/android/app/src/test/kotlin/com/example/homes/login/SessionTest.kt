package com.example.homes.login

import kotlinx.coroutines.async
import kotlinx.coroutines.awaitAll
import kotlinx.coroutines.test.runTest
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNull
import org.junit.Assert.assertTrue
import org.junit.Test

class SessionTest {
    private val server = FakeAuthServer()
    private val session = Session(server, InMemoryStore())

    // @TestCaseId("TC-AUTH-001-TC03")
    // @SpecRevision("1f95ba34")
    @Test
    fun `fifth wrong password locks the account`() = runTest {
        repeat(5) { session.logIn("ada@example.com", "wrong") }

        assertEquals(LogIn.Locked(minutes = 15), session.logIn("ada@example.com", "right"))
        assertEquals("Your account is locked", server.emails.single().subject)
    }

    // @TestCaseId("TC-SESSION-002-TC01")
    // @SpecRevision("248482a2")
    @Test
    fun `parallel requests share one token refresh`() = runTest {
        server.expireAccessToken()

        val replies = List(2) { async { session.get("/saved-homes") } }.awaitAll()

        assertTrue(replies.all { it.ok })
        assertEquals(1, server.refreshes)
    }

    // @TestCaseId("TC-SESSION-002-TC02")
    // @SpecRevision("c77f0199")
    @Test
    fun `logging out wipes the store`() = runTest {
        session.logIn("ada@example.com", "right")

        session.logOut()

        assertTrue(session.store.isEmpty())
        assertNull(server.pushToken)
    }

    @Test
    fun `new device login requires a one-time code`() = runTest {
        server.enableTwoStepVerification()

        assertEquals(LogIn.CodeNeeded(digits = 6), session.logIn("ada@example.com", "right"))
    }
}
