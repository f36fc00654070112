package tools

// all lists the tools.
func all() []tool {
	return []tool{
		searchTestCases(), getTestCase(), getImplementationTemplate(), findUnimplementedTestCases(), checkCoverage(),
		findAffectedTestCases(), suggestTestLinks(), listSpecChanges(), getCatalog(), refreshTestCases(), draftTestCase(),
	}
}
