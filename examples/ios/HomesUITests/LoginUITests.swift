import XCTest

@MainActor
final class LoginUITests: XCTestCase {
    private let app = XCUIApplication()

    override func setUp() async throws { app.launch() }

    // @TestCaseId("TC-AUTH-001-TC01")
    // @SpecRevision("a9b4210a")
    func testValidCredentialsOpenHome() {
        app.logIn("ada@example.com", "right")

        XCTAssertTrue(app.staticTexts["Saved homes"].waitForExistence(timeout: 5))
    }

    // @TestCaseId("TC-AUTH-001-TC02")
    // @SpecRevision("768ad252")
    func testWrongPasswordKeepsTheEmail() {
        app.logIn("ada@example.com", "wrong")

        XCTAssertTrue(app.staticTexts["Email or password is incorrect"].exists)
        XCTAssertEqual(app.textFields["Email"].value as? String, "ada@example.com")
    }

    // @TestCaseId("TC-SESSION-002-TC04")
    // @SpecRevision("3710cec1")
    func testFaceIDUnlocksTheApp() throws {
        try XCTSkipUnless(Biometrics.isEnrolled, "needs a simulator with Face ID enrolled")

        app.returnFromBackground(matchingFace: true)

        XCTAssertFalse(app.secureTextFields["Password"].exists)
    }
}
