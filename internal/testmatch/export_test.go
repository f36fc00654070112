package testmatch

// For the tests that build source from the names in real result files.
var LastPart, HasPackage = lastPart, hasPackage

const SwiftTestingClass = swiftTestingClass
