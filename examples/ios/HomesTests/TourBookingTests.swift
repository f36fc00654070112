import Testing
@testable import Homes

struct TourBookingTests {
    let calendar = FakeTourCalendar()
    let tours: Tours

    init() { tours = Tours(calendar: calendar) }

    // @TestCaseId("TC-TOUR-001-TC01")
    // @SpecRevision("3af1d238")
    @Test func bookedTourIsUpcoming() async throws {
        let tour = try await tours.book(.saturday(hour: 10))

        #expect(tours.upcoming == [tour])
        #expect(calendar.agentNotices == 1)
    }

    // @TestCaseId("TC-TOUR-001-TC02")
    // @SpecRevision("620f4ed6")
    @Test func takenSlotOffersThreeOthers() async {
        calendar.take(.saturday(hour: 10))

        let reply = await tours.request(.saturday(hour: 10))

        #expect(reply.alternatives.count == 3)
    }

    // @TestCaseId("TC-TOUR-001-TC03")
    // @SpecRevision("c4cae461")
    @Test func movingATourFreesItsOldSlot() async throws {
        let tour = try await tours.book(.saturday(hour: 10))

        try await tours.move(tour, to: .saturday(hour: 14))

        #expect(calendar.isFree(.saturday(hour: 10)))
    }

    // @TestCaseId("TC-TOUR-001-TC04")
    // @SpecRevision("694070cb")
    @Test func cancelledTourLeavesNoReminder() async throws {
        let tour = try await tours.book(.saturday(hour: 10))

        try await tours.cancel(tour, reason: "Found another home")

        #expect(tours.upcoming.isEmpty)
        #expect(tours.reminders.isEmpty)
    }

    // @TestCaseId("TC-TOUR-001-TC05")
    // @SpecRevision("7646c7c6")
    @Test func slotsUseTheTimeZoneOfTheListing() async {
        #expect(await tours.slots(for: .seattle).first?.label == "10:00 AM PT")
    }
}
