package buildsys

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// gradleFlavor is a product flavor, or a build type, which has only a name.
type gradleFlavor struct {
	name, dimension string
	isDefault       bool
}

// gradleVariants is what an Android module's variants are made of.
type gradleVariants struct {
	// dimensions holds the flavors of each dimension, in the order in which a variant names them.
	dimensions [][]gradleFlavor
	// computed says that there are flavors whose names or order only running the script would tell.
	computed      bool
	buildTypes    []string
	testBuildType string
}

func (m *GradleModule) variants() gradleVariants {
	v := gradleVariants{buildTypes: []string{"debug", "release"}, testBuildType: "debug"}
	buildTypes, _ := m.applied.containerItems("buildTypes")
	for _, buildType := range buildTypes {
		v.buildTypes = append(v.buildTypes, buildType.name)
	}
	for _, call := range m.applied.calls("testBuildType") {
		if v.testBuildType = ""; call.arguments.isLiteral() {
			v.testBuildType = call.arguments.literal()
		}
	}
	var order []string
	for _, call := range m.applied.calls("flavorDimensions") {
		order = append(order, call.arguments.literals()...)
	}
	flavors, computed := m.applied.containerItems("productFlavors")
	byDimension := map[string][]gradleFlavor{}
	for _, flavor := range flavors {
		if len(order) == 1 {
			flavor.dimension = order[0]
		}
		byDimension[flavor.dimension] = append(byDimension[flavor.dimension], flavor)
	}
	if len(order) == 0 && len(byDimension) == 1 {
		order = []string{flavors[0].dimension}
	}
	for _, dimension := range order {
		if flavors := byDimension[dimension]; len(flavors) > 0 {
			v.dimensions = append(v.dimensions, flavors)
			delete(byDimension, dimension)
		}
	}
	v.computed = computed || len(byDimension) > 0 || len(order) > 0 && len(flavors) == 0
	return v
}

// containerItems lists what the blocks of a name declare, and says whether they may declare more.
func (s gradleScript) containerItems(container string) (items []gradleFlavor, computed bool) {
	for _, call := range s.calls(container) {
		var statements []gradleCall
		switch member := strings.TrimSpace(string(call.arguments)); {
		case member == "" || member == ".apply" || member == ".run":
			statements = call.block.statements()
		case member[0] == '.':
			// Of productFlavors.create("dev") and productFlavors.map { }, only the first declares one.
			statements = gradleScript(member[1:] + "{" + string(call.block) + "}").statements()
			statements = slices.DeleteFunc(statements, func(c gradleCall) bool { return !c.creates() })
		}
		for _, statement := range statements {
			name, known := statement.declaredName()
			computed = computed || !known
			if name != "" && !slices.ContainsFunc(items, func(item gradleFlavor) bool { return item.name == name }) {
				items = append(items, statement.flavor(name))
			}
		}
	}
	return items, computed
}

func (c gradleCall) creates() bool {
	return c.name == "create" || c.name == "register" || c.name == "maybeCreate"
}

// declaredName gives the name that a statement in a container declares, if any, and whether the statement is understood.
func (c gradleCall) declaredName() (name string, known bool) {
	arguments := strings.Fields(string(c.arguments))
	switch {
	case c.creates():
		if !c.arguments.isLiteral() {
			return "", false
		}
		return c.arguments.literal(), true
	case c.name == "val" && len(arguments) == 3 && arguments[1] == "by":
		return arguments[0], true
	case slices.Contains([]string{"all", "configureEach", "getByName", "named", "flavorDimensions"}, c.name):
		return "", true
	case c.hasBlock && len(arguments) == 0 && !strings.Contains(c.name, "$"):
		return c.name, true
	default:
		return "", !c.hasBlock && c.arguments.has("=")
	}
}

func (c gradleCall) flavor(name string) gradleFlavor {
	flavor := gradleFlavor{name: name}
	for _, property := range c.block.statements() {
		switch property.name {
		case "dimension", "setDimension":
			flavor.dimension = cmp.Or(property.arguments.literal(), strings.Trim(string(property.arguments), "= "))
		case "isDefault", "getIsDefault":
			flavor.isDefault = (property.arguments + property.tail).has("true")
		}
	}
	return flavor
}

// variant chooses the variant that compiles a source set. own is the part of the set's name that narrows it, as Demo
// in testDemo, and chosen is the variant in the settings. Both start with a capital, as the result does.
func (m *GradleModule) variant(own, chosen string, onDevice bool) (string, error) {
	v := m.variants()
	ownFlavors, ownType := v.split(own)
	chosenFlavors, chosenType := v.split(chosen)
	buildType := cmp.Or(ownType, chosenType, gradleTitle(v.testBuildType))
	if onDevice && v.testBuildType != "" {
		if buildType = gradleTitle(v.testBuildType); ownType != "" && ownType != buildType {
			return "", errGradleSourceSet
		}
	}
	switch hidden := v.computed || len(v.dimensions) == 0 && chosenFlavors != "" && !m.build.showsFlavors(); {
	case buildType == "":
		return "", gradleNeedsVariant("computes its testBuildType", cmp.Or(ownFlavors, chosenFlavors)+"Debug")
	case hidden && chosenFlavors == "":
		return "", gradleNeedsVariant("computes its product flavors", cmp.Or(ownFlavors, "FLAVOR")+buildType)
	case hidden && !gradleHasWord(chosenFlavors, ownFlavors):
		return "", errGradleSourceSet
	case hidden && chosenType == "" && chosenFlavors != gradleFirstWord(chosenFlavors):
		// The variant ends in a build type that is computed too.
		return chosenFlavors, nil
	case hidden:
		return chosenFlavors + buildType, nil
	}
	flavors, err := gradleChooseFlavors(v.dimensions, ownFlavors, chosenFlavors, buildType)
	return flavors + buildType, err
}

func gradleChooseFlavors(dimensions [][]gradleFlavor, own, chosen, buildType string) (string, error) {
	var name string
	var open []string
	for _, flavors := range dimensions {
		var fromOwn, fromChosen, byDefault string
		fromOwn, own = gradleCutFlavor(own, flavors)
		fromChosen, chosen = gradleCutFlavor(chosen, flavors)
		if at := slices.IndexFunc(flavors, func(f gradleFlavor) bool { return f.isDefault || len(flavors) == 1 }); at >= 0 {
			byDefault = flavors[at].name
		}
		flavor := cmp.Or(fromOwn, fromChosen, byDefault)
		if flavor == "" {
			flavor = flavors[0].name
			for _, f := range flavors {
				open = append(open, f.name)
			}
		}
		name += gradleTitle(flavor)
	}
	switch {
	case own != "":
		return "", errGradleSourceSet
	case len(open) > 0:
		return "", gradleNeedsVariant("has the product flavors "+strings.Join(open, ", "), name+buildType)
	default:
		return name, nil
	}
}

// errGradleSourceSet says that no known task compiles a source set.
var errGradleSourceSet = errors.New("no known task compiles the source set")

func gradleNeedsVariant(cause, example string) error {
	if !strings.HasPrefix(example, "FLAVOR") {
		example = strings.ToLower(example[:1]) + example[1:]
	}
	return fmt.Errorf(`its module %s; choose a variant in .ctc.json, as in "run": {"variant": %q}`, cause, example)
}

// split cuts the longest build type off the end of a name.
func (v gradleVariants) split(name string) (flavors, buildType string) {
	for _, candidate := range v.buildTypes {
		if candidate = gradleTitle(candidate); strings.HasSuffix(name, candidate) && len(candidate) > len(buildType) {
			buildType = candidate
		}
	}
	return strings.TrimSuffix(name, buildType), buildType
}

// gradleCutFlavor takes the longest of the flavors out of a name in camel case.
func gradleCutFlavor(name string, flavors []gradleFlavor) (flavor, rest string) {
	for _, candidate := range flavors {
		if word := gradleTitle(candidate.name); gradleHasWord(name, word) && len(word) > len(flavor) {
			flavor = word
		}
	}
	return flavor, strings.Replace(name, flavor, "", 1)
}

func gradleHasWord(name, word string) bool {
	_, after, found := strings.Cut(name, word)
	return found && (after == "" || after[0] < 'a' || after[0] > 'z')
}

func gradleFirstWord(name string) string {
	if end := strings.IndexFunc(name[1:], func(r rune) bool { return r >= 'A' && r <= 'Z' }); end >= 0 {
		return name[:end+1]
	}
	return name
}

func gradleTitle(name string) string {
	if name == "" || name[0] < 'a' || name[0] > 'z' {
		return name
	}
	return strings.ToUpper(name[:1]) + name[1:]
}
