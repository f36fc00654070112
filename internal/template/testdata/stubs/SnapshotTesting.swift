// Stands in for swift-snapshot-testing, which a skeleton only imports.
