package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ctc-mcp/internal/testenv"
)

const generatedMark = "<!-- The rest is generated: CTC_TEST_UPDATE=1 go test ./cmd/ctc-mcp -->\n"

func checkGeneratedPart(t *testing.T, page, generated string) {
	path := filepath.Join(testenv.Root(t), "docs", page)
	text, err := os.ReadFile(path)
	written, _, marked := strings.Cut(string(text), generatedMark)
	if !marked {
		t.Fatalf("%s has no generated part: %v", page, err)
	}
	testenv.Golden(t, path, written+generatedMark+generated)
}

func TestTheToolReferenceIsCurrent(t *testing.T) {
	s := startSession(t, command(t, emptyHome(t)))
	defer s.close()
	s.request("tools/list", "{}")
	list := testenv.Decode[struct {
		Tools []struct {
			Name, Description string
			InputSchema       struct {
				Properties map[string]struct{ Type, Description string }
				Required   []string
			}
		}
	}](t, string(s.next().Result))
	shared := []string{"team", "feature", "priority", "testType", "collectionId", "platform", "tag", "limit", "offset"}
	var page strings.Builder
	for _, tool := range list.Tools {
		fmt.Fprintf(&page, "\n## %s\n\n%s\n", tool.Name, tool.Description)
		schema, rows := tool.InputSchema, ""
		_, hasFilters := schema.Properties["tag"]
		for _, name := range slices.Sorted(maps.Keys(schema.Properties)) {
			if property := schema.Properties[name]; !hasFilters || !slices.Contains(shared, name) {
				if slices.Contains(schema.Required, name) {
					property.Type += ", required"
				}
				rows += fmt.Sprintf("| `%s` | %s | %s |\n", name, property.Type, property.Description)
			}
		}
		if hasFilters {
			rows += "| `" + strings.Join(shared, "`, `") + "` | | Filters and paging |\n"
		}
		if rows != "" {
			page.WriteString("\n| Argument | Type | |\n|---|---|---|\n" + rows)
		}
	}
	checkGeneratedPart(t, "tools.md", page.String())
}

func output(t *testing.T, args ...string) string {
	t.Helper()
	out, err := command(t, emptyHome(t), args...).Output()
	if err != nil {
		t.Fatalf("%v: %v", args, err)
	}
	return string(out)
}

func TestTheCommandReferenceIsCurrent(t *testing.T) {
	page := "\n```text\n" + output(t, "--help") + "```\n"
	for line := range strings.Lines(output(t, "__complete", "")) {
		if name, _, isCommand := strings.Cut(line, "\t"); isCommand && name != "help" {
			help, _, _ := strings.Cut(output(t, name, "--help"), "\nGlobal Flags:")
			testenv.WantText(t, help, "Examples:")
			page += "\n## " + name + "\n\n```text\n" + help + "```\n"
		}
	}
	checkGeneratedPart(t, "commands.md", page)
}
