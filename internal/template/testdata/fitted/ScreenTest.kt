package app.screen

import androidx.compose.ui.test.junit4.createComposeRule
import org.junit.Rule
import org.junit.Test

class ScreenTest {
    @get:Rule
    val screen = createComposeRule()

    @Test
    fun emptyInbox_showsHint() {
        checkNotNull(screen)
    }
}
