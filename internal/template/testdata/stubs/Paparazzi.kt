// Stands in for Paparazzi, which needs the Android SDK.
package app.cash.paparazzi

import org.junit.rules.ExternalResource

class Paparazzi : ExternalResource()
