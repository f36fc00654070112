package com.example.homes.login

import androidx.compose.ui.test.assertIsDisplayed
import androidx.compose.ui.test.junit4.createAndroidComposeRule
import androidx.compose.ui.test.onNodeWithText
import org.junit.Rule
import org.junit.Test

class LoginScreenTest {
    @get:Rule
    val rule = createAndroidComposeRule<LoginActivity>()

    // @TestCaseId("TC-AUTH-001-TC01")
    // @SpecRevision("a9b4210a")
    @Test
    fun validCredentialsOpenHome() {
        rule.logIn("ada@example.com", "right")

        rule.onNodeWithText("Saved homes").assertIsDisplayed()
    }

    // @TestCaseId("TC-AUTH-001-TC02")
    // @SpecRevision("768ad252")
    @Test
    fun wrongPasswordKeepsTheEmail() {
        rule.logIn("ada@example.com", "wrong")

        rule.onNodeWithText("Email or password is incorrect").assertIsDisplayed()
        rule.onNodeWithText("ada@example.com").assertIsDisplayed()
    }
}
