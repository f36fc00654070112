package sample

// A dialect is how one language spells an app's files. Its texts are patterns for fill, then formats.
type dialect struct {
	platform string
	// mainPath and testPath take the type's name; mainHead and testHead too.
	mainPath, testPath string
	mainHead, testHead string
	// marker takes an id, and testOpen a name.
	marker, testOpen string
	// disabledOpen opens a test that does not run.
	disabledOpen string
	member       string
	statements   []string
	assertion    string
}

func kotlin() dialect {
	const imports = "package com.example.<topic>\n\nimport com.example.core.<Noun>Repository\nimport " +
		"com.example.core.<Noun>State\nimport kotlinx.coroutines.flow.first\n"
	return dialect{
		platform: "android",
		mainPath: "android/<topic>/src/main/kotlin/com/example/<topic>/%s.kt",
		testPath: "android/<topic>/src/test/kotlin/com/example/<topic>/%sTest.kt",
		mainHead: imports + "\n/** Holds the <adjective> <noun> of a <topic>. */\nclass %s(private val repository: <Noun>Repository) {\n",
		testHead: imports + "import org.junit.Assert.assertEquals\nimport org.junit.Test\n\nclass %sTest " +
			"{\n    private val repository = Fake<Noun>Repository()\n",
		marker:   "    @TestCaseId(%q)\n",
		testOpen: "    @Test\n    fun %s() = runTest {\n", disabledOpen: "    @Ignore(\"flaky\")\n    @Test\n    fun %s() = runTest {\n",
		member: "    /** <Verb>s the <noun> <place> its <noun>. */\n    suspend fun <verb><Noun>(id: String, retry: Boolean = false) {\n",
		statements: []string{
			"val <adjective><Noun> = repository.<verb><Noun>(id = \"<noun>-42\", limit = 20)",
			"repository.<noun>List.filter { it.is<Adjective> }.forEach { it.<verb>() }",
			"logger.debug(\"<verb> ${state.<noun>Id} <place> the <noun>\")",
			"// The <noun> is <state> only <place> a <adjective> <noun>.",
		},
		assertion: "assertEquals(\"<noun>\", repository.<noun>State.first().title)",
	}
}

func java() dialect {
	const imports = "package com.example.<topic>;\n\nimport com.example.core.<Noun>Service;\nimport java.util.List;\n"
	return dialect{
		platform: "android",
		mainPath: "android/<topic>/src/main/java/com/example/<topic>/%s.java",
		testPath: "android/<topic>/src/test/java/com/example/<topic>/%sTest.java",
		mainHead: imports + "\npublic final class %s {\n    private final <Noun>Service service = Services.find();\n",
		testHead: imports + "import org.junit.Test;\n\npublic class %sTest {\n    private final <Noun>Service " +
			"service = new Fake<Noun>Service();\n",
		marker:   "    @TestCaseId(%q)\n",
		testOpen: "    @Test\n    public void %s() throws Exception {\n", disabledOpen: "    @Ignore\n    @Test\n    public void %s() {\n",
		member: "    /** <Verb>s the <adjective> <noun>. */\n    public void <verb><Noun>(String id, int limit) {\n",
		statements: []string{
			"<Noun> <adjective><Noun> = service.<verb><Noun>(\"<noun>-42\", 20);",
			"if (service.has<Noun>()) { service.<verb><Noun>('x'); }",
			"/* The <noun> is <state> <place> the <noun>. */",
		},
		assertion: "assertEquals(3, service.get<Noun>List().size());",
	}
}

func swift() dialect {
	return dialect{
		platform: "ios",
		mainPath: "ios/<Topic>/Sources/%s.swift",
		testPath: "ios/<Topic>/Tests/%sTests.swift",
		mainHead: "import Combine\nimport Foundation\n\n/// Holds the <adjective> <noun> of a <topic>.\nfinal class %s: " +
			"ObservableObject {\n    private let store = <Noun>Store()\n",
		testHead: "import XCTest\n@testable import <Topic>\n\nfinal class %sTests: XCTestCase {\n    private let store = Mock<Noun>Store()\n",
		marker:   "    // @TestCaseId(%q)\n",
		testOpen: "    func %s() async throws {\n", disabledOpen: "    func %s() async throws {\n        throw XCTSkip(\"flaky\")\n",
		member: "    /// <Verb>s the <noun> <place> its <noun>.\n    func <verb><Noun>(id: String, animated: Bool = true) async throws {\n",
		statements: []string{
			"let <adjective><Noun> = try await store.<verb><Noun>(id: \"<noun>-42\", limit: 20)",
			"store.<noun>List.filter { $0.is<Adjective> }.forEach { $0.<verb>() }",
			"logger.debug(\"<verb> \\(store.<noun>ID) <place> the <noun>\")",
			"// The <noun> is <state> only <place> a <adjective> <noun>.",
		},
		assertion: "XCTAssertEqual(store.<noun>State.title, \"<noun>\")",
	}
}
