// Stands in for Compose, which needs the Android SDK.
package androidx.compose.ui.test

import androidx.activity.ComponentActivity

class AndroidComposeUiTest<A : ComponentActivity>

inline fun <reified A : ComponentActivity> runAndroidComposeUiTest(block: AndroidComposeUiTest<A>.() -> Unit) {
    AndroidComposeUiTest<A>().block()
}
