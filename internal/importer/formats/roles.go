package formats

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"ctc-mcp/internal/near"
	"ctc-mcp/internal/sheet"
)

// role is what a column, or an XML element, holds. One that becomes a field of ours is named as that field is.
type role string

const (
	roleID           role = "id"
	roleTitle        role = "description"
	roleCollection   role = "collectionId"
	roleTeam         role = "team"
	roleFeature      role = "feature"
	rolePriority     role = "priority"
	roleTestType     role = "testType"
	roleGiven        role = "given"
	roleWhen         role = "when"
	roleThen         role = "then"
	roleRequirements role = "requirementsUrl"
	roleDesign       role = "designUrl"
	roleLastUpdated  role = "lastUpdated"
	rolePlatforms    role = "platforms"
	roleTags         role = "tags"
	roleStatus       role = "status"
	roleFormerIDs    role = "formerIds"
	roleExtra        role = "extra"

	roleGherkin    role = "given, when, then"
	roleData       role = "data of its step"
	roleStepName   role = "name of its step"
	roleStepNumber role = "order of the steps"
	roleGroup      role = "groups a case's rows"
	roleAutomation role = "automation"
	roleDropped    role = "left out"
)

// namesOfRole holds names of columns, as [sheet.Key] gives them, with spaces between.
type namesOfRole struct {
	role  role
	names string
}

// roleNames are the whole names. Where a sheet has two for one role, the earlier wins.
var roleNames = []namesOfRole{
	{roleID, "issuekey testcasekey testkey key testcaseid tcid caseid testid v2id allureid id testcaseno testcasenumber tcno tc"},
	{roleTitle, "title testcasetitle testtitle casetitle testcasename testname casename testsummary testcasesummary summary name " +
		"testcase testcases testcasedescription testdescription description testobjective objective"},
	{roleFeature, "section subfeature submodule feature featurename module modulename sectionhierarchy sectionpath folder folderpath " +
		"testrepo testrepository testrepositorypath testrepositoryfolder suite testsuite"},
	{roleGiven, "preconditions precondition preconds prerequisites prerequisite given setup"},
	{roleWhen, "stepsstep stepsactions testscriptstepbystepstep stepaction stepdescription teststeps teststep testcasesteps " +
		"stepstoreproduce stepstoexecute executionsteps testprocedure procedure action actions steps step when testscriptplaintext " +
		"stepsmulti unstructureddefinition"},
	{roleThen, "stepsexpectedresult stepsresult testscriptstepbystepexpectedresult stepexpectedresults stepexpectedresult stepexpected " +
		"expectedresult expectedresults expected expectedoutcome expectedoutput expectedbehavior expectedbehaviour then"},
	{roleGherkin, "gherkindefinition gherkin testscriptbdd bddscenario"},
	{roleData, "stepsdata testscriptstepbysteptestdata testdata data input inputs inputdata"},
	{roleStepName, "stepname"},
	{roleStepNumber, "stepposition stepno stepnumber stepindex"},
	{rolePriority, "priority testpriority testcasepriority"},
	{roleStatus, "status testcasestatus casestatus state"},
	{roleAutomation, "automation automated automationstatus automationtype executiontype type"},
	{roleTestType, "testtype"},
	{roleTags, "tags tag labels label"},
	{rolePlatforms, "platforms platform"},
	{roleTeam, "team"},
	{roleCollection, "collectionid"},
	{roleFormerIDs, "formerids"},
	{roleRequirements, "requirementsurl references requirements requirement"},
	{roleDesign, "designurl"},
	{roleDropped, "createdby createdon createdat created createddate datecreated creator creatoraccountid author " +
		"updatedby updatedon updatedat updated updateddate lastupdated modifiedby modified modifieddate lastmodified lastmodifiedby"},
}

// roleStems are how names start, whatever is added or misspelt after that.
var roleStems = []namesOfRole{
	{roleTitle, "testcasedesc testdesc scenariodesc testscenariodesc testcaseobj"},
	{roleGiven, "precond prereq"},
	{roleWhen, "stepto stepsto teststepdesc teststepsdesc stepdesc stepsdesc stepdetail"},
	{roleThen, "expectedres expectedout expectedbeh"},
}

// meaning is a role with the rank of the name that gave it. The user's own mapping has rank -1.
type meaning struct {
	role role
	rank int
}

var meanings = sync.OnceValue(func() map[string]meaning {
	byName := map[string]meaning{}
	for _, entry := range roleNames {
		for rank, name := range strings.Fields(entry.names) {
			byName[name] = meaning{entry.role, rank}
		}
	}
	return byName
})

// Mapping holds the user's word on what columns are, by the [sheet.Key] of their names.
type Mapping map[string]role

// ParseMapping reads pairs of the form THEIRS=OURS.
func ParseMapping(pairs []string) (Mapping, error) {
	mapping := Mapping{}
	for _, pair := range pairs {
		at := strings.LastIndexByte(pair, '=')
		if at < 0 || strings.TrimSpace(pair[:at]) == "" {
			return nil, fmt.Errorf(`cannot use --column %q; write it as THEIRS=OURS, such as --column "Check=description"`, pair)
		}
		field := strings.TrimSpace(pair[at+1:])
		if known := meanings()[sheet.Key(field)].role; known == roleTitle || known == roleWhen || known == roleThen {
			field = string(known) // people say title, steps and expected
		}
		ours, err := near.ParseWord(field, "a field", []role{
			roleID, roleTitle, roleGiven, roleWhen, roleThen, rolePriority, roleTestType, roleStatus, roleFeature, roleTeam, roleCollection,
			roleTags, rolePlatforms, roleRequirements, roleDesign, roleLastUpdated, roleFormerIDs, roleExtra,
		})
		if err != nil {
			return nil, fmt.Errorf("cannot use --column %q: %w", pair, err)
		}
		mapping[nameKey(pair[:at])] = ours
	}
	return mapping, nil
}

// nameKey also serves a name such as #, which has no letter.
func nameKey(name string) string {
	if key := sheet.Key(name); key != "" {
		return key
	}
	return strings.TrimSpace(name)
}

// Unused lists the mapped names that no column of the exports has.
func (m Mapping) Unused(exports []*Export) []string {
	var unused []string
	seen := map[string]bool{}
	for _, x := range exports {
		for _, table := range x.Tables {
			for _, column := range table.Columns {
				seen[nameKey(column.Name)] = true
			}
		}
	}
	for key := range m {
		if !seen[key] {
			unused = append(unused, key)
		}
	}
	slices.Sort(unused)
	return unused
}

func (m Mapping) meaningOf(name string) meaning {
	const longestName = 200
	if name == "" || len(name) > longestName {
		return meaning{role: roleExtra}
	}
	key := nameKey(name)
	if r, mapped := m[key]; mapped {
		return meaning{r, -1}
	}
	if known, found := meanings()[key]; found {
		return known
	}
	// "Priority (High/Low)". TestRail has several columns called "Steps (...)", which differ.
	if at := strings.IndexAny(name, "(["); at > 0 && !strings.HasPrefix(key, "steps") {
		if known, found := meanings()[sheet.Key(name[:at])]; found {
			return meaning{known.role, known.rank + 100}
		}
	}
	for _, entry := range roleStems {
		for stem := range strings.FieldsSeq(entry.names) {
			if strings.HasPrefix(key, stem) {
				return meaning{entry.role, 150}
			}
		}
	}
	return meaning{role: roleExtra}
}
