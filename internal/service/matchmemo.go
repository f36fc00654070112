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
	// Each key is a hash of all that the value depends on.
	indexKey, scoresKey uint64
	index               *registry.TestIndex
	scores              registry.Scores
}

// scoreTests scores all the tests.
func (m *matchMemo) scoreTests(ctx context.Context, specs *specstore.Copy, pool *testPool) (registry.Scores, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if err := m.updateIndex(specs, pool); err != nil {
		return registry.Scores{}, err
	}
	if key := pool.hashMarked(m.seed, m.indexKey); key != m.scoresKey {
		scores, err := specs.ScoreTests(ctx, m.index, pool.marked)
		if err != nil {
			return scores, err
		}
		m.scores, m.scoresKey = scores, key
	}
	return m.scores, nil
}

// scoreCases scores the likeliest tests of some cases.
func (m *matchMemo) scoreCases(ctx context.Context, specs *specstore.Copy, pool *testPool, cases registry.Scope) (registry.Scores, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if err := m.updateIndex(specs, pool); err != nil {
		return registry.Scores{}, err
	}
	return specs.ScoreCases(ctx, m.index, pool.marked, cases)
}

func (m *matchMemo) updateIndex(specs *specstore.Copy, pool *testPool) error {
	if m.index == nil {
		m.seed = maphash.MakeSeed()
	}
	key := pool.hashTests(m.seed, specs.Digest)
	if m.index != nil && key == m.indexKey {
		return nil
	}
	texts := make([]registry.TestText, len(pool.tests))
	for i, unlinked := range pool.tests {
		texts[i] = TestText(unlinked.test)
	}
	index, err := specs.IndexTests(texts)
	if err == nil {
		m.index, m.indexKey = index, key
	}
	return err
}
