package service

import (
	"context"
	"hash/maphash"
	"sync"

	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/specstore"
)

// matchMemo keeps the last index of tests and its scores, since an assistant pages through the suggestions for
// thousands of tests, and asks for one skeleton after another.
type matchMemo struct {
	mutex sync.Mutex
	seed  maphash.Seed
	// key is a hash of all that index depends on. scores is nil until all its tests are scored.
	key    uint64
	index  *registry.TestIndex
	scores *registry.Scores
}

// scoreTests scores all the tests.
func (m *matchMemo) scoreTests(ctx context.Context, specs *specstore.Copy, pool *testPool) (registry.Scores, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if err := m.updateIndex(specs, pool); err != nil {
		return registry.Scores{}, err
	}
	if m.scores == nil {
		scores, err := specs.ScoreTests(ctx, m.index)
		if err != nil {
			return scores, err
		}
		m.scores = &scores
	}
	return *m.scores, nil
}

// scoreCases scores the likeliest tests of some cases.
func (m *matchMemo) scoreCases(ctx context.Context, specs *specstore.Copy, pool *testPool, cases registry.Scope) (registry.Scores, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if err := m.updateIndex(specs, pool); err != nil {
		return registry.Scores{}, err
	}
	return specs.ScoreCases(ctx, m.index, cases)
}

func (m *matchMemo) updateIndex(specs *specstore.Copy, pool *testPool) error {
	if m.index == nil {
		m.seed = maphash.MakeSeed()
	}
	key := pool.hash(m.seed, specs.Digest)
	if m.index != nil && key == m.key {
		return nil
	}
	texts := make([]registry.TestText, len(pool.tests))
	for i, unlinked := range pool.tests {
		texts[i] = TestText(unlinked.test)
	}
	index, err := specs.IndexTests(texts, pool.marked)
	if err == nil {
		m.key, m.index, m.scores = key, index, nil
	}
	return err
}
