package app.behaving

import io.kotest.core.spec.style.BehaviorSpec

class BehavingSpec : BehaviorSpec() {
    init {
        given("an inbox") {
            `when`("it is opened") {
                then("it is empty") { check(true) }
            }
        }
    }
}
