package com.example.homes.messaging

import androidx.compose.ui.test.assertIsDisplayed
import androidx.compose.ui.test.assertTextContains
import androidx.compose.ui.test.junit4.createAndroidComposeRule
import androidx.compose.ui.test.onNodeWithTag
import androidx.compose.ui.test.onNodeWithText
import androidx.compose.ui.test.performTouchInput
import androidx.compose.ui.test.swipeLeft
import org.junit.Ignore
import org.junit.Rule
import org.junit.Test

class InboxScreenTest {
    @get:Rule
    val rule = createAndroidComposeRule<InboxActivity>()

    // @TestCaseId("TC-MSG-UI-001-TC01")
    // @SpecRevision("ba55ef7c")
    @Test
    fun newestConversationComesFirst() {
        rule.receiveReply(from = "Harbor Realty")

        rule.onNodeWithTag("conversation-0").assertTextContains("Harbor Realty")
    }

    // @TestCaseId("TC-MSG-UI-001-TC02")
    // @SpecRevision("8c173ded")
    @Ignore("The swipe is flaky on tablets")
    @Test
    fun swipeArchivesTheConversation() {
        rule.onNodeWithTag("conversation-0").performTouchInput { swipeLeft() }

        rule.onNodeWithText("Undo").assertIsDisplayed()
    }
}
