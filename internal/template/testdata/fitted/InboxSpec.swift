import Nimble
import Quick

class InboxSpec: QuickSpec {
    override func spec() {
        describe("the inbox") {
            fit("sends at once") { expect(Inbox().send()).to(beTrue()) }
        }
    }
}
