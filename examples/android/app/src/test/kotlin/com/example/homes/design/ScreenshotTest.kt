package com.example.homes.design

import app.cash.paparazzi.Paparazzi
import org.junit.Rule
import org.junit.Test

class ScreenshotTest {
    @get:Rule
    val paparazzi = Paparazzi()

    // @TestCaseId("TC-MSG-UI-001-TC03")
    // @SpecRevision("e3019981")
    @Test
    fun `empty inbox`() {
        paparazzi.snapshot("light") { HomesTheme(dark = false) { Inbox(emptyList()) } }
        paparazzi.snapshot("dark") { HomesTheme(dark = true) { Inbox(emptyList()) } }
    }

    // @TestCaseId("TC-TOUR-001-TC08")
    // @SpecRevision("a0ad675d")
    @Test
    fun `tour confirmation card`() {
        paparazzi.snapshot { HomesTheme { ConfirmationCard(confirmedTour()) } }
    }
}
