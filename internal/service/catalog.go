package service

import (
	"context"
	"errors"
	"slices"

	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specstore"
)

// Team is a team, and how many cases it has.
type Team struct {
	Name  string `json:"name"`
	Total int    `json:"total"`
}

// CatalogReply says what the specs hold. Totals count cases of any status.
type CatalogReply struct {
	Total int `json:"total"`
	// Teams has all the teams, or only those of this page's features when all would not fit in the reply.
	Teams    []Team             `json:"teams"`
	Features []registry.Feature `json:"features"`
	Paged
	TeamCount    int         `json:"teamCount"`
	FeatureCount int         `json:"featureCount"`
	ProblemCount int         `json:"problemCount"`
	Stats        Stats       `json:"stats"`
	Source       spec.Source `json:"source"`
}

// Catalog lists the teams and a page of their features; team, if set, narrows both.
func (s *Service) Catalog(ctx context.Context, team string, page Page) (*CatalogReply, error) {
	return answer(ctx, s, Cached, func(specs *specstore.Copy) (*CatalogReply, error) {
		filter := registry.Filter{registry.Team: team}
		_, filterErr := specs.Select(filter)
		features, err := specs.Features()
		if err = errors.Join(filterErr, err); err != nil {
			return nil, err
		}
		reply := &CatalogReply{Teams: []Team{}, ProblemCount: specs.Health().Problems, Stats: s.stats.read(), Source: specs.Source}
		reply.Features = slices.DeleteFunc(features, func(f registry.Feature) bool { return !filter.Admits(&spec.Case{Team: f.Team}) })
		for _, feature := range reply.Features {
			if len(reply.Teams) == 0 || reply.Teams[len(reply.Teams)-1].Name != feature.Team {
				reply.Teams = append(reply.Teams, Team{Name: feature.Team})
			}
			reply.Teams[len(reply.Teams)-1].Total += feature.Total
			reply.Total += feature.Total
		}
		reply.TeamCount, reply.FeatureCount = len(reply.Teams), len(reply.Features)
		reply.cutTo(page)
		return reply, nil
	})
}

// cutTo pages the features. Teams that would crowd them out are paged with them, so every team is still on some page.
func (r *CatalogReply) cutTo(page Page) {
	const teamsBudget = replyBudget * 3 / 4
	if page.Limit != 0 || sizeOf(r.Teams) <= teamsBudget {
		paginate(r, &r.Features, page)
		return
	}
	keepTeamsOf := func(features []registry.Feature) {
		r.Teams = slices.DeleteFunc(r.Teams, func(team Team) bool {
			return !slices.ContainsFunc(features, func(f registry.Feature) bool { return f.Team == team.Name })
		})
	}
	keepTeamsOf(r.Features[min(page.Offset, r.FeatureCount):min(page.end(), r.FeatureCount)])
	paginate(r, &r.Features, page)
	keepTeamsOf(r.Features)
}
