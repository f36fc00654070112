// Package registry is a read-only index of the cases: filters, ranked search, id suggestions and matching tests to cases.
//
// [Write] turns a set of cases into one file when the specs change. [Open] reads that file on demand, so that a process
// starts at once at any size. It is derived data: a damaged or foreign one is rebuilt. Cases are numbered in order of id,
// and the directory type in format.go lists the file's parts.
//
// Where to start reading:
//   - filter.go: [Snapshot.Select] turns filters into a [Scope], the set of cases that the other calls work within.
//   - search.go: [Snapshot.Rank] parses a query (query.go, parsedquery.go), scores it with BM25F (scorer.go) and
//     reranks the best (rerank.go).
//   - suggest.go: [Snapshot.Suggest] gives the ids that a mistyped one may have meant.
//   - match.go: [Snapshot.ScoreTests] takes the tests' words (testindex.go), finds each test's likely cases (candidates.go),
//     compares them closely (evidence.go), and has package linkmodel turn that into chances.
package registry
