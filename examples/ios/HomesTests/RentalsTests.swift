import Testing
@testable import Homes

struct RentalsTests {
    let rentals = Rentals(listings: FakeListings())

    // @TestCaseId("TC-RENT-001-TC01")
    // @SpecRevision("1f738ee5")
    @Test func maximumRentIsInclusive() async {
        #expect(await rentals.search(maxRent: 2000).map(\.rent).max() == 2000)
    }

    // @TestCaseId("TC-RENT-001-TC03")
    // @SpecRevision("1bffc5c4")
    @Test func submittedApplicationIsUnderReview() async throws {
        #expect(try await rentals.submit(.complete).stage == .underReview)
    }

    // @TestCaseId("TC-RENT-001-TC50")
    @Test func declinedCardIsNotCharged() async {
        #expect(await rentals.payFee(with: .declinedCard) == .needsAnotherCard)
    }

    @Test func petFilterHidesRentalsWithoutDogs() async {
        #expect(await rentals.search(dogs: true).allSatisfy(\.allowsDogs))
    }
}
