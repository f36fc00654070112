package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/service"
)

// filterFlags holds the values of each filter. A flag that is repeated adds to its values.
type filterFlags map[registry.Facet]*[]string

func (a *app) addFilterFlags(cmd *cobra.Command, facets ...registry.Facet) filterFlags {
	described := map[registry.Facet]struct{ name, usage string }{
		registry.Team:       {"team", "only this `TEAM`; each filter takes several values with commas"},
		registry.FeatureOf:  {"feature", "only this `FEATURE`"},
		registry.Priority:   {"priority", "only this `PRIORITY`: P1, P2, P3"},
		registry.TestType:   {"test-type", "only this `TYPE`: Bare Integration, UI, Snapshot"},
		registry.Collection: {"collection", "only the collection with this `ID`"},
		registry.Platform:   {"platform", "only this `PLATFORM`: android, ios"},
		registry.Tag:        {"tag", "only cases with this `TAG`"},
	}
	cmd.Flags().SortFlags = false
	flags := filterFlags{}
	for _, facet := range facets {
		flags[facet] = cmd.Flags().StringArray(described[facet].name, nil, described[facet].usage)
		completeFlag(cmd, described[facet].name, a.completeValues(facet))
	}
	return flags
}

func (f filterFlags) filter() registry.Filter {
	filter := registry.Filter{}
	for facet, values := range f {
		if joined := strings.Join(*values, ","); joined != "" {
			filter[facet] = joined
		}
	}
	return filter
}

type pageFlags struct {
	cmd           *cobra.Command
	limit, offset uint
	// unset is the limit when the flag is not given.
	unset int
}

func addPageFlags(cmd *cobra.Command, unset int) *pageFlags {
	p := &pageFlags{cmd: cmd, unset: unset}
	usage := "list at most `N`; by default, all"
	if unset != service.NoLimit {
		usage = "list at most `N`; by default 20, and with 0, all"
	}
	cmd.Flags().UintVar(&p.limit, "limit", 0, usage)
	cmd.Flags().UintVar(&p.offset, "offset", 0, "skip the first `N`")
	return p
}

func (p *pageFlags) page() service.Page {
	page := service.Page{Limit: int(min(p.limit, service.NoLimit)), Offset: int(min(p.offset, service.NoLimit))}
	if !p.cmd.Flags().Changed("limit") {
		page.Limit = p.unset
	} else if p.limit == 0 {
		page.Limit = service.NoLimit
	}
	return page
}

func addMarkerFlag(cmd *cobra.Command, markers *[]string) {
	cmd.Flags().StringSliceVar(markers, "marker", nil, "look for markers of this `NAME` (repeatable); by default, .ctc.json's or TestCaseId")
}

// orHere is the working directory when no folder was named.
func orHere(dirs []string) []string {
	if len(dirs) == 0 {
		return []string{"."}
	}
	return dirs
}
