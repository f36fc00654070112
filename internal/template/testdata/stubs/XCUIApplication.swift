// Stands in for XCUITest, which only Xcode has.
@MainActor
final class XCUIApplication {
    func launch() {}
}
