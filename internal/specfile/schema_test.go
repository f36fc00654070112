package specfile_test

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"

	"ctc-mcp/internal/demo"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile"
	"ctc-mcp/internal/specfile/spectest"
	"ctc-mcp/internal/testenv"
)

func compileSchema(t *testing.T) *jsonschema.Schema {
	t.Helper()
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(specfile.Schema()))
	if err != nil {
		t.Fatal(err)
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("spec.json", document); err != nil {
		t.Fatal(err)
	}
	return compiler.MustCompile("spec.json")
}

// asEditorsRead decodes YAML 1.2, in which a date is a string.
func asEditorsRead(t *testing.T, text []byte) any {
	t.Helper()
	var root yaml.Node
	if err := yaml.Unmarshal(text, &root); err != nil {
		t.Fatal(err)
	}
	var untagDates func(*yaml.Node)
	untagDates = func(node *yaml.Node) {
		if node.Tag == "!!timestamp" {
			node.Tag = "!!str"
		}
		for _, child := range node.Content {
			untagDates(child)
		}
	}
	untagDates(&root)
	var value any
	if err := root.Decode(&value); err != nil {
		t.Fatal(err)
	}
	return value
}

func TestDemoSpecsFitTheSchemaAndLintClean(t *testing.T) {
	schema, inputs, checked := compileSchema(t), spectest.Inputs(t, demo.Specs()), 0
	for _, in := range inputs {
		if strings.HasPrefix(in.Path, ".ctc/") || !specfile.Wanted(in.Path) {
			continue
		}
		text, _ := in.Read()
		if err := schema.Validate(asEditorsRead(t, text)); err != nil {
			t.Errorf("%s: %v", in.Path, err)
		}
		checked++
	}
	if set := load(t, inputs...); checked == 0 || len(set.Problems) > 0 {
		t.Errorf("checked %d files; problems: %v", checked, set.Problems)
	}
}

func TestSchemaRejectsWhatIsNotClean(t *testing.T) {
	const clean = "priority: P1\ntestCases: [{id: A, description: d, testType: UI, then: [x], owner: kim}]"
	schema := compileSchema(t)
	if err := schema.Validate(asEditorsRead(t, []byte(clean))); err != nil {
		t.Fatal(err)
	}
	for _, change := range [][2]string{
		{"testCases", "cases"}, {"id: A, ", ""}, {"P1", "High"}, {"priority: P1", ""}, {"UI", "ui"}, {"[x]", "x"}, {"[x]", "[]"},
		{"[x]", "[Error: no]"}, {"[x]", "[404]"}, {"owner: kim", "platforms: [web]"}, {"owner: kim", "lastUpdated: 03/04/2025"},
	} {
		if schema.Validate(asEditorsRead(t, []byte(strings.Replace(clean, change[0], change[1], 1)))) == nil {
			t.Errorf("accepted %q in place of %q", change[1], change[0])
		}
	}
}

func TestSchemaDescribesEveryField(t *testing.T) {
	properties := compileSchema(t).Properties["testCases"].Items.(*jsonschema.Schema).Ref.Properties
	for field := range reflect.TypeFor[spec.Case]().Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if slices.Contains([]string{"file", "line", "revision", "url", "extra", "warnings"}, name) {
			continue
		}
		if property := properties[name]; property == nil || cmp.Or(property.Ref, property).Description == "" {
			t.Errorf("the schema does not describe %s", name)
		}
	}
}

func TestManualListsEveryProblemKind(t *testing.T) {
	source, err := os.ReadFile("problems.go")
	if err != nil {
		t.Fatal(err)
	}
	page, err := os.ReadFile(filepath.Join(testenv.Root(t), "docs", "lint.md"))
	if err != nil {
		t.Fatal(err)
	}
	kinds := regexp.MustCompile(`problem\.Kind = "(.+)"`).FindAllSubmatch(source, -1)
	if len(kinds) == 0 {
		t.Fatal("found no kinds")
	}
	for _, kind := range kinds {
		if !bytes.Contains(page, []byte("| `"+string(kind[1])+"` |")) {
			t.Errorf("docs/lint.md lacks %s", kind[1])
		}
	}
}
