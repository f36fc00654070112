// Package gitlab reads one project through GitLab's REST API.
//
// [Client.Head] gives the commit that a ref points to, and [Client.Files] the files of a folder at a commit: all of
// them or an error, never a part. Every failure is an [*Error] with a [Cause] and advice, except a cancelled
// context's own error. No error or log line holds the token.
//
// Start at files.go, which chooses between the archive (archive.go, unpack.go) and fetching file by file (tree.go,
// blobs.go). transport.go sends the token and bounds each reply, retry.go is the only retry loop, and messages.go
// words the errors. Package gitlabtest is a fake GitLab for tests.
package gitlab
