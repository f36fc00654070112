import XCTest
@testable import Mail
#if canImport(UIKit)
import UIKit
#endif

@MainActor
class InboxTests: MailTestCase, InboxDelegate {
    #if DEBUG
    func test_debugMenu() async throws { XCTAssertTrue(menu.isShown) }
    #endif

    // @TestCaseId("OLD-4")
    func test_sendsAtOnce() async throws {
        XCTAssertTrue(inbox.send())
    }
}
