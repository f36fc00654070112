// Stands in for Compose, which needs the Android SDK.
package androidx.compose.ui.test.junit4

import org.junit.rules.ExternalResource
import org.junit.rules.TestRule

fun createComposeRule(): TestRule = object : ExternalResource() {}
