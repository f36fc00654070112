package authoring

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/near"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile"
)

// rank gives the cases of a scope that are most like c, best first.
func rank(current *registry.Snapshot, c *spec.Case, scope registry.Scope) ([]spec.Case, error) {
	// Quotes in a query would demand a phrase.
	query := func(texts ...string) string {
		return english.Clip(strings.NewReplacer(`"`, " ", "“", " ", "”", " ").Replace(strings.Join(texts, " ")), 1000)
	}
	search := registry.Search{Query: query(c.Description), Scope: scope}
	if steps := slices.Concat(c.When, c.Then); len(steps) > 0 {
		search.Rewordings = []string{query(steps...)}
	}
	if strings.TrimFunc(search.Query, isSeparator) == "" {
		return nil, nil // with no words, a search lists every case
	}
	ranking, err := current.Rank(search, mostSimilar)
	if err != nil {
		return nil, err
	}
	summaries, err := ranking.From(0)
	cases := make([]spec.Case, len(summaries))
	for i := 0; i < len(cases) && err == nil; i++ {
		cases[i], _, err = current.Find(summaries[i].ID)
	}
	return cases, err
}

// place gives c its collection, team and feature, and returns that collection's last case. For a new collection, that is empty.
func (d *Draft) place(current *registry.Snapshot, c *spec.Case, similar []spec.Case) (spec.Case, error) {
	filter := registry.Filter{registry.Collection: c.CollectionID}
	if c.CollectionID == "" {
		filter = registry.Filter{registry.Team: c.Team, registry.FeatureOf: c.Feature}
	}
	scope, err := current.Select(filter)
	unknown, isUnknown := errors.AsType[*registry.UnknownValueError](err)
	if isUnknown {
		return spec.Case{}, d.startCollection(current, c, similar, unknown.Nearest)
	}
	candidates := similar
	if err == nil && !scope.IsAll() {
		candidates, err = rank(current, c, scope)
	}
	if err != nil {
		return spec.Case{}, err
	}
	switch {
	case len(candidates) > 0:
		scope, err = current.Select(registry.Filter{registry.Collection: likeliestCollection(candidates)})
	case c.CollectionID == "" && c.Feature == "":
		return spec.Case{}, d.startCollection(current, c, nil, nil)
	}
	if err != nil {
		return spec.Case{}, err
	}
	last, found, err := lastCase(current, scope)
	if err != nil || !found {
		return spec.Case{}, cmp.Or(err, d.startCollection(current, c, nil, nil))
	}
	c.CollectionID, c.Team, c.Feature = last.CollectionID, asSpelt(c.Team, last.Team), asSpelt(c.Feature, last.Feature)
	return last, nil
}

// asSpelt prefers the spelling that the specs have.
func asSpelt(typed, known string) string {
	if typed == "" || near.Fold(typed) == near.Fold(known) {
		return known
	}
	return typed
}

// likeliestCollection lets each of the ranked cases vote, with the reciprocal of its rank.
func likeliestCollection(ranked []spec.Case) string {
	votes := map[string]float64{}
	best := ranked[0].CollectionID
	for i, c := range ranked {
		if votes[c.CollectionID] += 1 / float64(i+1); votes[c.CollectionID] > votes[best] {
			best = c.CollectionID
		}
	}
	return best
}

func lastCase(current *registry.Snapshot, scope registry.Scope) (spec.Case, bool, error) {
	ranking, err := current.Rank(registry.Search{Scope: scope}, current.Len())
	if err != nil || ranking.Total() == 0 {
		return spec.Case{}, false, err
	}
	last, err := ranking.From(ranking.Total() - 1)
	if err != nil {
		return spec.Case{}, false, err
	}
	return current.Find(last[0].ID)
}

// startCollection names what the request left open. The team is that of the most similar case.
func (d *Draft) startCollection(current *registry.Snapshot, c *spec.Case, similar []spec.Case, nearest []string) error {
	if c.Team == "" && len(similar) > 0 {
		c.Team = similar[0].Team
	}
	teams, err := current.Values(registry.Team)
	for _, team := range teams {
		if c.Team != "" {
			c.Team = asSpelt(c.Team, team)
		}
	}
	if c.Feature == "" {
		c.Feature = strings.ToLower(strings.TrimSuffix(strings.TrimPrefix(specfile.NewCollectionID(c.Description), "TC-"), "-001"))
		c.Feature = cmp.Or(strings.ToLower(strings.TrimPrefix(c.CollectionID, "TC-")), c.Feature)
	}
	c.CollectionID = cmp.Or(c.CollectionID, specfile.NewCollectionID(c.Feature))
	d.warn(KindNewCollection, "The case starts the collection %s. To join another, name its collectionId, or its team and feature.",
		c.CollectionID)
	d.Problems[len(d.Problems)-1].Suggestions = nearest
	return err
}
