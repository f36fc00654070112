package app.wordy

import io.kotest.core.spec.style.WordSpec

class WordySpec : WordSpec({
    "An inbox" should {
        "be empty" { check(true) }
    }
})
