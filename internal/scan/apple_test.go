package scan

import "testing"

func TestXCTest(t *testing.T) {
	var samples []sample
	for method, want := range map[string]string{
		"@MainActor public func testA() async throws { x() }": "active testA", "override func testA() -> Void { x() }": "active testA",
		"func testA()\n  throws\n{ x() }": "active testA", "func ´test a´() { x() }": "active test a",
		"class func testA() { x() }": "detached", "static func testA() { x() }": "detached", "class override func testA() { x() }": "detached",
		"fileprivate func testA() { x() }": "detached", "private\nfunc testA() { x() }": "detached", "func testA() -> Int { 1 }": "detached",
		"func testA<T>() { x() }": "detached", "func checkA() { x() }": "detached", "var testA: Int { 1 }": "detached",
		"func testA() throws { /* c */ throw XCTSkip() }": "disabled testA", "func testA() throws { XCTAssert(x()); throw XCTSkip() }": "active testA",
		"func testA() {\n#if false\nx()\n#endif\n}": "placeholder testA", "func testA() {\n#if false\n#else\nx()\n#endif\n}": "active testA",
		"func testA() {\n#warning(\"later\")\nXCTFail()\n}": "placeholder testA", "func testA() { #expect(a) }": "active testA",
		"func testA() throws { try XCTSkipIf(slow) }": "active testA", `func testA() { XCTFail("\(x(")"))") }`: "placeholder testA",
	} {
		samples = append(samples, sample{method, "class T: Base, P {\nlet v = a.open\n§A" + method + "\n§Bfunc testB() { x() } }", "A " + want + "; B active testB"})
	}
	check(t, "A.swift", append(samples,
		sample{"no subclass", `class T { §A func testA() { x() } } class U: NSObject { §B func testB() { x() } } §C func testC() { x() }`, "A detached; B detached; C detached"},
		sample{"extensions", `struct S {} extension S { §A func testA() { x() } } private extension T { §B func testB() { x() } } extension T { §C func testC() { x() } }`, "A detached; B detached; C active testC"},
		sample{"local function", `class T: XCTestCase { func h() { §A func testA() { x() } } }`, "A detached"},
		sample{"protocol", "protocol P: class { §A func testA()\n func b() } class T<A: B>: XCTestCase where A: C { §B func testB() { x() } }", "A detached; B active testB"},
		sample{"imports", "@testable import struct A.B\nclass T: XCTestCase { §A func testA() { x() } }", "A active testA"},
	))
}

func TestSwiftTesting(t *testing.T) {
	var samples []sample
	for traits, state := range map[string]State{
		"": Active, `("n", .tags(.a), .disabled())`: Disabled, `(.disabled("why"), arguments: [1])`: Disabled, `(.disabled("if: {"))`: Disabled,
		`(.disabled(if: x))`: Active, `(.disabled("why") { x })`: Active, `(.disabled { x })`: Active, `(.disabled("why", { x }))`: Active,
		`(arguments: [State.disabled("x"), .disabled()])`: Active, `(".disabled()")`: Active, `(.tags(.disabled))`: Active,
	} {
		samples = append(samples,
			sample{"test" + traits, "§A@Test" + traits + "\nprivate static func a(_ n: Int) { x() }", "A " + string(state) + " a"},
			sample{"suite" + traits, "extension S.N { §A@Test func a() { x() } } @Suite" + traits + " enum S { actor N { §B@Test func b() { x() } } }",
				"A " + string(state) + " a; B " + string(state) + " b"})
	}
	check(t, "A.swift", append(samples,
		sample{"raw name", "§A@Testing.Test func ´a (b) \"c\"´() { Issue.record() }", `A placeholder a (b) "c"`},
		sample{"other record", `§A@Test func a() { audio.record() }`, "A active a"},
	))
}

func TestQuick(t *testing.T) {
	spec := func(body string) string {
		return "class S: QuickSpec { override class func spec() {\n" + body + "\n} }"
	}
	check(t, "A.swift", []sample{
		{"focus", spec(`fdescribe("d") { §A fit("a") { x() } §B it("!b") { x() } }`), "A active a; B active !b"},
		{"off", spec(`xcontext("c") { §A it("a") { x() } } §B pending("b") { x() }`), "A disabled a; B disabled b"},
		{"closures", spec(`§A it("a") { @MainActor [weak self] in } §B it("b", closure: { x() }) §C it("c") { for x in y { } }`), "A placeholder a; B active b; C active c"},
		{"fail", spec(`§A it("a") { fail("x") }`), "A placeholder a"},
		{"comparison", spec(`§A if x == "a" { y() }`), "A detached"},
	})
}

func TestConditionalCompilation(t *testing.T) {
	test := func(id string) string { return "\n§" + id + "@Test func t() { x() }\n" }
	check(t, "A.swift", []sample{
		{"else", "#if false // later" + test("A") + "#else" + test("B") + "#endif" + test("C"), "A disabled t; B active t; C active t"},
		{"nested", "#if (false)\n #if DEBUG" + test("A") + "#else" + test("B") + "#endif" + test("C") + "#elseif os(iOS)" + test("D") + "#endif", "A disabled t; B disabled t; C disabled t; D active t"},
		{"true", "#if true" + test("A") + "#else" + test("B") + "#endif", "A active t; B disabled t"},
		{"expressions", "#if false || DEBUG" + test("A") + "#elseif DEBUG && false" + test("B") + "#endif", "A active t; B disabled t"},
		{"not past the end", "#if false\n§A#endif\n@Test func t() { x() }", "A detached"},
		{"in a string", "let s = \"\"\"\n#if false\n\"\"\"" + test("A"), "A active t"},
		{"stray", "#endif\n#else" + test("A"), "A active t"},
	})
}

func TestSwiftLiterals(t *testing.T) {
	var samples []sample
	for _, literal := range []string{
		`"\(f(")", "\("}")"))"`, `#"\"#`, `#"""#`, `##"a"# \#( {"##`, `#"\#(f("}"))"#`, "\"\"\"\n§Z \\\"\"\" a \\\n \"\"\"", "#\"\"\"\n\"\"\" §Z\"\"\"#",
		`#/"{ // /#`, "##/\n /# \" §Z/##", `/"[^"(]*\{\//`, "a / b / c", "a/b + \"/\"", "f(/A.b, g(\"/\"))", "r(1, /)", `"'"`, "1 /* /* */ \" */",
	} {
		samples = append(samples, sample{literal, "struct T { let v = " + literal + "\n§A@Test func a() { x(" + literal + ") } §B }", "A active a; B detached"})
	}
	check(t, "A.swift", samples)
}

func TestObjectiveC(t *testing.T) {
	check(t, "A.m", []sample{
		{"methods", `#import <XCTest/XCTest.h>
			#define OPEN \
			  {
			§A@interface T : XCTestCase
			- (void)testDeclared;
			@end
			@implementation T { int n; }
			#pragma mark - it's "here
			§B- (void)testB { [self x:@"}" y:'{']; }
			§C- (void)testC API_AVAILABLE(ios(13)) { XCTFail(@"later"); }
			§D- (void)testD { XCTSkip(@"later"); x(); }
			§E+ (void)testE { x(); }
			§F- (void)testF:(int)n { x(); }
			§G// - (void)testOld {
			- (void)testG { x(); }
			#if 0
			§H- (void)testH { x(); }
			#endif
			@end`, "A detached; B active testB; C placeholder testC; D disabled testD; E detached; F detached; G detached; H disabled testH"},
		{"no test case", "@interface T : NSObject\n@end\n@implementation T\n§A- (void)testA { x(); }\n@end", "A detached"},
		{"category", "@implementation T (More)\n§A- (void)testA { x(); }\n@end", "A active testA"},
	})
}
