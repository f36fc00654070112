package specfile

import (
	"cmp"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile/yamltext"
)

// caseReader turns the entries of one map into a case.
type caseReader struct {
	*reader
	c *parsedCase
	// chosen holds the entry that gives each field, and others those that go to Extra.
	chosen [fieldCount]*entry
	others []*entry
	// current is the entry being read.
	current *entry
	// lastGherkin is the list that an "And:" among the steps adds to.
	lastGherkin *[]string
}

func (r *reader) readCase(line int, entries []entry, in scope) {
	if r.expanded += in.weight; r.expanded > maxExpandedSize {
		r.refuse(overLimit(yamltext.Bytes, line))
		return
	}
	cr := caseReader{reader: r, c: &parsedCase{Case: spec.Case{File: r.path, Line: line}, idLine: line}}
	cr.choose(entries)
	for _, defaults := range in.defaults {
		cr.choose(defaults)
	}
	if e := cr.chosen[fieldID]; e != nil {
		cr.c.ID = bare(e.value)
		if !e.merged { // a copy made with << is reported where it stands, not where its id does
			cr.c.idLine = e.key.Line
		}
	} else if looksLikeID(in.key) {
		cr.c.ID = in.key
	}
	cr.readFields()
	cr.c.Team = cmp.Or(cr.c.Team, firstFolder(r.path), DefaultTeam)
	cr.c.Feature = cmp.Or(cr.c.Feature, in.feature, stem(r.path))

	if first, second, found := repeatedKey(entries); found {
		cause := findingAt(second.key.Line, KindDuplicateKey,
			"The key %q is also on line %d, so this case is left out. Join the two, or start a new case with a dash.",
			shorten(second.name), first.key.Line)
		for _, id := range append([]string{cr.c.ID}, cr.idsRunTogether()...) {
			r.leaveOut(id, nil, cause)
		}
	} else if spec.IDKey(cr.c.ID) == "" {
		r.leaveOut("", teamsOf(r.path, cr.c.Team), findingAt(line, KindMissingID,
			"The case has no id, and is left out. Give it one, such as id: TC-AREA-001-TC01"))
	} else {
		cr.finish()
	}
}

// idsRunTogether lists the further cases that a forgotten dash has made part of this one.
func (cr *caseReader) idsRunTogether() []string {
	var ids []string
	for _, e := range cr.others {
		if e.field == fieldID && !e.inherited && e.folded == cr.chosen[fieldID].folded && bare(e.value) != cr.c.ID {
			ids = append(ids, bare(e.value))
		}
	}
	return ids
}

// choose takes from one map the fields that no nearer map has given.
func (cr *caseReader) choose(entries []entry) {
	nearer := cr.chosen
	for i := range entries {
		e := &entries[i]
		switch rival := cr.chosen[e.field]; {
		case e.field == fieldUnknown || e.field == fieldCases || (e.field == fieldID && e.inherited):
			cr.others = append(cr.others, e)
		case nearer[e.field] != nil:
		case isEmpty(e):
		case rival == nil:
			cr.chosen[e.field] = e
		case e.rank < rival.rank:
			cr.chosen[e.field], cr.others = e, append(cr.others, rival)
		default:
			cr.others = append(cr.others, e)
		}
	}
}

// isEmpty is true for a key with no value. An empty list is a value: it overrides a default.
func isEmpty(e *entry) bool {
	if e.value.Kind != yaml.ScalarNode {
		return false
	}
	return strings.TrimSpace(e.value.Value) == "" || (e.value.Tag == "!!null" && e.field != fieldDescription)
}

func (cr *caseReader) readFields() {
	for _, e := range cr.chosen {
		if cr.current = e; e != nil {
			cr.readField(e)
		}
	}
	for _, e := range cr.others {
		cr.current = e
		cr.keepExtra(e)
	}
	cr.current = nil
}

func (cr *caseReader) readField(e *entry) {
	c := cr.c
	switch e.field {
	case fieldCollectionID:
		c.CollectionID = cr.word(e)
	case fieldTeam:
		c.Team, c.teamLine = cr.word(e), e.key.Line
	case fieldFeature:
		c.Feature = cr.word(e)
	case fieldDescription:
		c.Description = cr.description(e)
	case fieldPriority:
		c.Priority = cr.priority(e)
	case fieldTestType:
		c.TestType = cr.testType(e)
	case fieldGiven:
		cr.readSteps(e.value, &c.Given)
	case fieldWhen:
		cr.readSteps(e.value, &c.When)
	case fieldThen:
		// The outcomes of a case's own {action, expected} pairs override a default, as its own list would.
		if !e.inherited || len(c.Then) == 0 || cr.chosen[fieldWhen] == nil || cr.chosen[fieldWhen].inherited {
			cr.readSteps(e.value, &c.Then)
		}
	case fieldRequirementsURL:
		c.RequirementsURL = cr.word(e)
	case fieldDesignURL:
		c.DesignURL = cr.word(e)
	case fieldLastUpdated:
		c.LastUpdated = cr.date(e)
	case fieldPlatforms:
		c.Platforms = cr.platforms(e)
	case fieldTags:
		c.Tags = cr.words(e)
	case fieldStatus:
		c.Status = cr.status(e)
	case fieldFormerIDs:
		c.FormerIDs, c.formerIDsLine, c.formerIDsExcerpt = cr.words(e), e.key.Line, cr.excerpt(e.key.Line)
	}
}

func (cr *caseReader) finish() {
	c := cr.c
	if cr.guessedEncoding != nil {
		c.addWarning(*cr.guessedEncoding)
	}
	cr.warnOfMissingFields()
	if mark, found := strayMark(c.ID); found {
		cr.warn(c.idLine, KindBadValue, "The id holds %+q, which a marker is unlikely to repeat. Remove it, or use a plain dash.", mark)
	}
	if c.CollectionID == "" {
		c.CollectionID = collectionOf(c.ID)
	} else if !fitsCollection(c.ID, c.CollectionID) {
		cr.warn(c.idLine, KindIDMismatch, "The id %s does not start with its collection's id, %s. Correct one of them, or move the case.",
			shorten(c.ID), shorten(c.CollectionID))
	}
	c.digest = spec.DigestOf(&c.Case)
	c.Revision = c.digest.Revision()
	c.idExcerpt = cr.excerpt(c.idLine)
	cr.cases = append(cr.cases, c)
}

func fitsCollection(id, collection string) bool {
	rest, found := strings.CutPrefix(id, collection)
	if !found {
		rest, found = strings.CutPrefix(spec.IDKey(id), spec.IDKey(collection))
	}
	// TC-001 is not the collection of TC-0012-TC01.
	return found && (rest == "" || !unicode.IsDigit(rune(rest[0])) || !unicode.IsDigit(rune(collection[len(collection)-1])))
}

func (cr *caseReader) warnOfMissingFields() {
	var missing []string
	note := func(f field, absent bool) {
		if absent {
			missing = append(missing, f.String())
		}
	}
	note(fieldDescription, cr.c.Description == "")
	note(fieldPriority, cr.c.Priority == "")
	note(fieldTestType, cr.c.TestType == "")
	note(fieldThen, len(cr.c.Then) == 0)
	if len(missing) > 0 {
		cr.warn(cr.c.Line, KindMissingField,
			"The case %s has no %s. Add what is missing, here or as the file's default.", shorten(cr.c.ID), strings.Join(missing, ", no "))
	}
}

// warn tells both lint and whoever is handed the case.
func (cr *caseReader) warn(line int, kind problem.Kind, format string, args ...any) {
	if len(cr.c.Warnings) >= maxCaseWarnings && len(cr.problems) >= maxFileProblems {
		cr.unlisted++
		return
	}
	f, id := findingAt(line, kind, format, args...), cr.c.ID
	if cr.current != nil && (cr.current.inherited || cr.current.merged) {
		id = "" // it is not this case's alone
	}
	cr.report(problem.Warning, id, f)
	cr.c.addWarning(f)
}
