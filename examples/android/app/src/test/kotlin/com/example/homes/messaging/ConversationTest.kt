package com.example.homes.messaging

import kotlinx.coroutines.test.runTest
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Test

class ConversationTest {
    private val server = FakeChatServer()
    private val conversation = Conversation(server, user = signedInUser())

    // @TestCaseId("TC-MSG-FUNC-001-TC01")
    // @SpecRevision("c39418c9")
    @Test
    fun `user sends text message successfully`() = runTest {
        conversation.send("Is the garden south-facing?")

        assertEquals("Is the garden south-facing?", conversation.messages.last().text)
    }

    // @TestCaseId("TC-MSG-FUNC-001-TC02")
    // @SpecRevision("e7dec266")
    @Test
    fun `offline message goes out once on reconnect`() = runTest {
        server.disconnect()
        val message = conversation.send("Running late")
        assertEquals(Delivery.Pending, message.delivery)

        server.reconnect()

        assertEquals(listOf("Running late"), server.received)
    }

    // @TestCaseId("TC-MSG-FUNC-001-TC03")
    // @SpecRevision("f17d4bce")
    @Test
    fun `retried message keeps its place`() = runTest {
        server.rejectNext()
        val rejected = conversation.send("First")
        conversation.send("Second")

        conversation.retry(rejected)

        assertEquals(listOf("First", "Second"), conversation.messages.map { it.text })
    }

    // @TestCaseId("TC-MSG-FUNC-001-TC04")
    // @SpecRevision("51228db0")
    @Test
    fun `photo is uploaded without its location`() = runTest {
        conversation.attach(photoWithLocation())

        assertFalse(server.uploads.single().hasLocation)
        assertTrue(conversation.messages.last().hasThumbnail)
    }

    // @TestCaseId("TC-MSG-FUNC-001-TC05")
    // @SpecRevision("4312cf43")
    @Test
    fun `oversized attachment is refused`() = runTest {
        val result = conversation.attach(fileOf(megabytes = 11))

        assertEquals(AttachResult.TooLarge(limitMegabytes = 10), result)
        assertTrue(server.uploads.isEmpty())
    }

    // @TestCaseId("TC-MSG-FUNC-001-TC06")
    @Test
    fun `opening marks messages as read`() = runTest {
        server.deliver(count = 3)

        conversation.open()

        assertEquals(0, conversation.unreadCount)
        assertEquals(3, server.readReceipts)
    }

    // @TestCaseId("TC-MSG-FUNC-001-TC08")
    // @SpecRevision("e5c31f0e")
    @Test
    fun `blocked sender is silenced`() = runTest {
        conversation.blockSender()

        server.deliver(count = 1)

        assertTrue(conversation.messages.isEmpty())
        assertTrue(server.pushes.isEmpty())
    }
}
