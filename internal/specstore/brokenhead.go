package specstore

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/spec"
)

// BrokenHeadError says that the source answered, but that its head has no specs that can be served.
// The last good copy stays in use.
type BrokenHeadError struct {
	// Source and Path say where the head is, and Set what its files gave. Set is nil if they could not be fetched.
	Source spec.Source
	Path   string
	Set    *spec.Set

	err error
}

func (e *BrokenHeadError) Error() string { return e.err.Error() }

// Unwrap gives the source's own error.
func (e *BrokenHeadError) Unwrap() error { return e.err }

func (s *Store) noCaseError(commit string, set *spec.Set) error {
	what := fmt.Sprintf("the folder %s holds no test case at commit %.8s of %s",
		cmp.Or(s.key.Path, "/"), commit, cmp.Or(s.settings.SpecsRepo.Address, s.settings.GitLab.Project))
	err := errors.New(what + "; check gitlab.path and gitlab.ref")
	if i := slices.IndexFunc(set.Problems, func(p problem.Problem) bool { return p.Severity == problem.Error }); i >= 0 {
		err = fmt.Errorf("%s; fix its files, starting with %s", what, set.Problems[i])
	}
	source := spec.Source{Kind: s.kind, Ref: cmp.Or(s.key.Ref, "HEAD"), Commit: commit}
	return &BrokenHeadError{Source: source, Path: s.key.Path, Set: set, err: err}
}
