package scan

import (
	"slices"
	"strings"
)

// namedArgument is an argument whose name is not value or id.
type namedArgument struct {
	name   string
	values []string
}

// idsAmong picks the argument that holds the ids of a marker whose arguments all have names of the team's choosing.
func idsAmong(arguments []*namedArgument) ([]string, error) {
	if len(arguments) == 0 {
		return nil, nil
	}
	// From the surest sign to the weakest. The last fits any name but a remark's.
	for _, fits := range []func(name string) bool{
		func(name string) bool { return hasAnyPrefix(name, "case", "test", "tc") && hasIDSuffix(name) },
		hasIDSuffix,
		func(name string) bool {
			return len(arguments) == 1 && !hasAnyPrefix(name, "reason", "note", "comment", "desc", "message", "title", "summary")
		},
	} {
		fitting := slices.DeleteFunc(slices.Clone(arguments), func(a *namedArgument) bool { return !fits(strings.ToLower(a.name)) })
		if len(fitting) == 1 {
			return fitting[0].values, nil
		}
	}
	return nil, errUnclear
}

func hasAnyPrefix(name string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

func hasIDSuffix(name string) bool {
	name = strings.TrimSuffix(name, "s")
	return strings.HasSuffix(name, "id") || strings.HasSuffix(name, "key") || strings.HasSuffix(name, "case")
}
