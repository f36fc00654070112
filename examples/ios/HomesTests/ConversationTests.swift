import XCTest
@testable import Homes

final class ConversationTests: XCTestCase {
    private let server = FakeChatServer()
    private lazy var conversation = Conversation(server: server, user: .signedIn)

    // @TestCaseId("TC-MSG-FUNC-001-TC01")
    // @SpecRevision("c39418c9")
    func testUserSendsTextMessageSuccessfully() async throws {
        try await conversation.send("Is the garden south-facing?")

        XCTAssertEqual(conversation.messages.last?.text, "Is the garden south-facing?")
    }

    // @TestCaseId("TC-MSG-FUNC-001-TC02")
    // @SpecRevision("e7dec266")
    func testOfflineMessageGoesOutOnceOnReconnect() async throws {
        server.disconnect()
        let message = try await conversation.send("Running late")
        XCTAssertEqual(message.delivery, .pending)

        await server.reconnect()

        XCTAssertEqual(server.received, ["Running late"])
    }

    // @TestCaseId("TC-MSG-FUNC-001-TC03")
    // @SpecRevision("f17d4bce")
    func testRetriedMessageKeepsItsPlace() async throws {
        server.rejectNext()
        let rejected = try await conversation.send("First")
        try await conversation.send("Second")

        try await conversation.retry(rejected)

        XCTAssertEqual(conversation.messages.map(\.text), ["First", "Second"])
    }

    // @TestCaseId("TC-MSG-FUNC-001-TC04")
    // @SpecRevision("51228db0")
    func testPhotoIsUploadedWithoutItsLocation() async {
        await conversation.attach(.photoWithLocation)

        XCTAssertEqual(server.uploads.map(\.hasLocation), [false])
    }

    // @TestCaseId("TC-MSG-FUNC-001-TC05")
    // @SpecRevision("be086442")
    func testOversizedAttachmentIsRefused() async {
        let result = await conversation.attach(.file(megabytes: 26))

        XCTAssertEqual(result, .tooLarge(limitMegabytes: 25))
        XCTAssertTrue(server.uploads.isEmpty)
    }

    // @TestCaseId("TC-MSG-FUNC-001-TC06")
    // @SpecRevision("33ff1ee3")
    func testOpeningMarksMessagesAsRead() async {
        await server.deliver(count: 3)

        await conversation.open()

        XCTAssertEqual(conversation.unreadCount, 0)
        XCTAssertEqual(server.readReceipts, 3)
    }

    // @TestCaseId("TC-MSG-FUNC-001-TC08")
    // @SpecRevision("e5c31f0e")
    func testBlockedSenderIsSilenced() async {
        await conversation.blockSender()

        await server.deliver(count: 1)

        XCTAssertTrue(conversation.messages.isEmpty)
        XCTAssertTrue(server.pushes.isEmpty)
    }
}
