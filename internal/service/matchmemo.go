package service

import (
	"context"
	"crypto/sha256"
	"fmt"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/specstore"
)

// matchMemo keeps the matches of the last call, since an assistant pages through a suite of thousands of
// tests, and asks again after linking some.
type matchMemo struct {
	last atomic.Pointer[map[matchKey][]registry.Match]
}

// matchKey is a digest of all that a test's matches depend on.
type matchKey [sha256.Size]byte

// match gives the matches of each test, in order. They are shared, and must not be changed.
func (m *matchMemo) match(
	ctx context.Context, specs *specstore.Copy, filter registry.Filter, tests []registry.TestText,
) ([][]registry.Match, error) {
	scope, err := specs.Select(filter)
	if err != nil {
		return nil, err
	}
	var earlier map[matchKey][]registry.Match
	if last := m.last.Load(); last != nil {
		earlier = *last
	}
	keys, matches := make([]matchKey, len(tests)), make([][]registry.Match, len(tests))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, testText := range tests {
		keys[i] = sha256.Sum256(fmt.Appendf(nil, "%s %#v %q", specs.Digest, filter, testText))
		var known bool
		if matches[i], known = earlier[keys[i]]; known {
			continue
		}
		group.Go(func() (err error) {
			if err = ctx.Err(); err == nil {
				matches[i], err = specs.Match(testText, scope)
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	kept := make(map[matchKey][]registry.Match, len(tests))
	for i, key := range keys {
		kept[key] = matches[i]
	}
	m.last.Store(&kept)
	return matches, nil
}
