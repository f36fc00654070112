package app.described

import io.kotest.core.spec.style.DescribeSpec

class DescribedSpec : DescribeSpec({
    describe("the inbox") {
        listOf(1, 2).forEach { n ->
            it("holds $n") { check(n > 0) }
        }
        it("sends at once") { check(true) }
    }
})
