@testable import Mail
import Testing

@Suite("Inbox", .serialized)
struct SuiteTests {
    @MainActor
    @Test("Sends at once")
    func sendsAtOnce() async {
        #expect(Inbox().send())
    }
}
