package tools

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"ctc-mcp/internal/near"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/service"
)

// arguments are a call's values, coerced. Clients send "5" for 5, a list as a string, and null, "" or
// "null" for nothing; the MCP library's helpers would turn some of those into a missing filter.
type arguments struct {
	texts  map[string]string
	lists  map[string][]string
	counts map[string]int
	flags  map[string]bool
	// ignored are the arguments that the tool does not have.
	ignored []string
}

func readArguments(t tool, raw json.RawMessage) (arguments, error) {
	args := arguments{texts: map[string]string{}, lists: map[string][]string{}, counts: map[string]int{}, flags: map[string]bool{}}
	sent, err := readObject(raw)
	if err != nil {
		return args, err
	}
	given := map[string]bool{}
	for _, name := range slices.Sorted(maps.Keys(sent)) {
		p, known := t.param(name)
		if known {
			given[p.name] = true
			err = args.set(p, sent[name])
		} else {
			err = args.ignore(t, name, sent[name])
		}
		if err != nil {
			return args, err
		}
	}
	for _, p := range t.params {
		if p.required && (!given[p.name] || (p.kind == textParam && args.texts[p.name] == "")) {
			return args, p.missing()
		}
	}
	return args, nil
}

func (p param) missing() error {
	return fmt.Errorf("the argument %s %w; give it (%s)", p.name, errMissing, p.description)
}

func readObject(raw json.RawMessage) (map[string]json.RawMessage, error) {
	var sent map[string]json.RawMessage
	if text, isScalar := scalar(raw); isScalar {
		if raw = []byte(text); text == "" {
			return sent, nil
		}
	}
	if json.Unmarshal(raw, &sent) != nil {
		return nil, errors.New("the arguments are not a JSON object; send them as {\"name\": value}")
	}
	return sent, nil
}

func (t tool) param(name string) (param, bool) {
	place := slices.IndexFunc(t.params, func(p param) bool { return plainName(p.name) == plainName(name) })
	if place < 0 {
		return param{}, false
	}
	return t.params[place], true
}

// plainName is the same for the names that models give one argument: test_type, testTypes and type are testType.
func plainName(name string) string {
	plain := near.Fold(name)
	if stem, isPlural := strings.CutSuffix(plain, "ies"); isPlural {
		return stem + "y"
	}
	switch plain = strings.TrimSuffix(plain, "s"); plain {
	case "testcaseid", "caseid":
		return "id"
	case "collection":
		return "collectionid"
	case "type":
		return "testtype"
	default:
		return plain
	}
}

// ignore lets a stray argument pass, but not a misspelt one, which would give the answer to another question.
func (a *arguments) ignore(t tool, name string, value json.RawMessage) error {
	if items, ok := scalars(value); ok && len(items) == 0 {
		return nil
	}
	names := make([]string, len(t.params))
	for i, p := range t.params {
		names[i] = p.name
	}
	if nearest, found := near.Typo(name, names); found {
		return fmt.Errorf("%s has no argument %q; use %s", t.name, name, nearest)
	}
	const mostNamed, longestName = 5, 40
	if len(a.ignored) < mostNamed {
		a.ignored = append(a.ignored, fmt.Sprintf("%.*s", longestName, name))
	}
	return nil
}

func (a *arguments) set(p param, value json.RawMessage) error {
	items, ok := scalars(value)
	if !ok {
		return fmt.Errorf("the argument %s holds an object or a nested list; send plain values: %s", p.name, p.description)
	}
	if len(items) == 0 {
		return nil
	}
	if _, counted := a.counts[p.name]; counted || a.texts[p.name] != "" || a.lists[p.name] != nil {
		return fmt.Errorf("the argument %s is given under two names; give it once", p.name)
	}
	switch p.kind {
	case textParam:
		a.texts[p.name] = strings.Join(items, ", ")
	case boolParam:
		flag, err := strconv.ParseBool(strings.ToLower(items[0]))
		if a.flags[p.name] = flag; err != nil || len(items) > 1 {
			return fmt.Errorf("the argument %s is %.40s; give true or false", p.name, value)
		}
	case countParam:
		n, err := strconv.ParseFloat(items[0], 64)
		if err != nil || len(items) > 1 || n < 0 || n != math.Trunc(n) {
			return fmt.Errorf("the argument %s is %.40s; give a whole number, 0 or more", p.name, value)
		}
		a.counts[p.name] = int(min(n, service.NoLimit))
	default:
		if text, isScalar := scalar(value); isScalar && len(items) == 1 && items[0] == text {
			items = splitList(text, p.kind)
		}
		a.lists[p.name] = items
	}
	return nil
}

func (a arguments) filter() registry.Filter {
	filter := registry.Filter{}
	for _, facet := range registry.Facets() {
		if value := a.texts[string(facet)]; value != "" {
			filter[facet] = value
		}
	}
	return filter
}

func (a arguments) page() service.Page {
	return service.Page{Limit: min(a.counts["limit"], service.MaxLimit), Offset: a.counts["offset"]}
}
