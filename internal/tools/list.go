package tools

// all lists the tools.
func all() []tool {
	return []tool{
		searchTestCases(), getTestCase(), getImplementationTemplate(), findUnimplementedTestCases(), checkCoverage(),
		suggestTestLinks(), listSpecChanges(), getCatalog(), refreshTestCases(), draftTestCase(),
	}
}
