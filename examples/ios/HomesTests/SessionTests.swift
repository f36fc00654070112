import XCTest
@testable import Homes

final class SessionTests: XCTestCase {
    private let server = FakeAuthServer()
    private lazy var session = Session(server: server, keychain: InMemoryKeychain())

    // @TestCaseId("TC-AUTH-001-TC03")
    // @SpecRevision("1f95ba34")
    func testFifthWrongPasswordLocksTheAccount() async {
        for _ in 1...5 { await session.logIn("ada@example.com", "wrong") }

        let result = await session.logIn("ada@example.com", "right")

        XCTAssertEqual(result, .locked(minutes: 15))
    }

    // @TestCaseId("TC-SESSION-002-TC01")
    // @SpecRevision("248482a2")
    func testParallelRequestsShareOneTokenRefresh() async throws {
        server.expireAccessToken()

        async let homes = session.get("/saved-homes")
        async let tours = session.get("/tours")
        _ = try await (homes, tours)

        XCTAssertEqual(server.refreshes, 1)
    }

    // @TestCaseId("TC-SESSION-002-TC05")
    // @SpecRevision("dc1d8465")
    func testNewDeviceNeedsACode() async {
        server.enableTwoStepVerification()

        let result = await session.logIn("ada@example.com", "right")

        XCTAssertEqual(result, .codeNeeded(digits: 6))
    }

    func testLogOutClearsPersonalData() async {
        await session.logIn("ada@example.com", "right")

        await session.logOut()

        XCTAssertTrue(session.keychain.isEmpty)
    }
}
