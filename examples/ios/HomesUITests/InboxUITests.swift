import XCTest

@MainActor
final class InboxUITests: XCTestCase {
    private let app = XCUIApplication()

    override func setUp() async throws { app.launch(at: .inbox) }

    // @TestCaseId("TC-MSG-UI-001-TC01")
    // @SpecRevision("ba55ef7c")
    func testNewestConversationComesFirst() {
        app.receiveReply(from: "Harbor Realty")

        XCTAssertTrue(app.cells.firstMatch.staticTexts["Harbor Realty"].exists)
    }

    // @TestCaseId("TC-MSG-UI-001-TC02")
    // @SpecRevision("8c173ded")
    func testSwipeArchivesTheConversation() {
        app.cells.firstMatch.swipeLeft()

        XCTAssertTrue(app.buttons["Undo"].exists)
    }
}
