package app.pictures

import app.cash.paparazzi.Paparazzi
import org.junit.Rule
import org.junit.Test

class PicturesTest {
    @get:Rule val camera = Paparazzi()

    @Test
    fun inbox() {
        checkNotNull(camera)
    }
}
