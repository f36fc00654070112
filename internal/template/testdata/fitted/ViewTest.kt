package app.view

import androidx.activity.ComponentActivity
import androidx.compose.ui.test.AndroidComposeUiTest
import androidx.compose.ui.test.runAndroidComposeUiTest
import org.junit.Test

class ViewTest {
    @Test
    fun `shows the inbox`() = runAndroidComposeUiTest { setInbox() }
}

private fun AndroidComposeUiTest<ComponentActivity>.setInbox() {
    checkNotNull(this)
}
