// Stands in for AndroidX, which needs the Android SDK.
package androidx.activity

open class ComponentActivity
