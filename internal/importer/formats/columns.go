package formats

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"ctc-mcp/internal/near"
	"ctc-mcp/internal/sheet"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile"
)

// The formats of a table.
const (
	formatSheet    = "sheet"
	formatTestRail = "TestRail"
	formatQase     = "Qase"
	formatXray     = "Xray"
	formatAllure   = "Allure TestOps"
)

// Table says how the columns of one table were understood.
type Table struct {
	Tab       string   `json:"tab,omitempty"`
	HeaderRow int      `json:"headerRow"`
	Columns   []Column `json:"columns"`
}

// Column is a column's name, and what it became. Empty says that no row has text in it.
type Column struct {
	Name  string `json:"name"`
	As    string `json:"as"`
	Empty bool   `json:"empty,omitempty"`
}

type column struct {
	meaning
	index int
	// name is as typed, key its nameKey, and extraKey what its text is kept under if no field holds it.
	name, key, extraKey string
	filled              int
}

// table is a header with the rows under it.
type table struct {
	format  string
	columns []*column
	// byRole holds each role's columns, best first.
	byRole map[role][]*column
	rows   []sheet.Row
}

func newTable(header sheet.Row, rows []sheet.Row, mapping Mapping) *table {
	t := &table{rows: rows}
	t.nameColumns(header, mapping)
	t.format = t.guessFormat()
	t.index()
	t.settleAmbiguousNames()
	for _, single := range []role{roleID, roleTitle, rolePriority, roleTeam, roleCollection, roleData, rolePlatforms} {
		// An empty column must not hide a filled one.
		best := slices.IndexFunc(t.byRole[single], func(c *column) bool { return c.filled > 0 })
		for i, c := range t.byRole[single] {
			if i != max(best, 0) {
				c.role = roleExtra
			}
		}
	}
	t.index()
	return t
}

func (t *table) nameColumns(header sheet.Row, mapping Mapping) {
	filled := make([]int, len(header.Cells))
	for _, row := range t.rows {
		filled = append(filled, make([]int, max(0, len(row.Cells)-len(filled)))...)
		for i, cell := range row.Cells {
			if cell != "" {
				filled[i]++
			}
		}
	}
	uses := map[string]int{}
	for i, count := range filled {
		name := spec.OneLine(tidy(header.Cell(i)))
		if name == "" && count == 0 {
			continue
		}
		c := &column{index: i, name: cmp.Or(name, unnamed(i)), filled: count}
		c.meaning, c.key, c.extraKey = mapping.meaningOf(c.name), nameKey(c.name), specfile.ExtraKey(c.name)
		for uses[near.Fold(c.extraKey)]++; uses[near.Fold(c.extraKey)] > 1; uses[near.Fold(c.extraKey)]++ {
			c.extraKey += strconv.Itoa(uses[near.Fold(c.extraKey)])
		}
		t.columns = append(t.columns, c)
	}
}

func unnamed(index int) string { return "Column " + sheet.ColumnName(index) }

func (t *table) index() {
	t.byRole = map[role][]*column{}
	for _, c := range slices.SortedStableFunc(slices.Values(t.columns), func(a, b *column) int { return a.rank - b.rank }) {
		t.byRole[c.role] = append(t.byRole[c.role], c)
	}
}

// named finds the first column with one of the names, unless the user has said what it is.
func (t *table) named(keys ...string) *column {
	for _, c := range t.columns {
		if c.rank >= 0 && slices.Contains(keys, c.key) {
			return c
		}
	}
	return nil
}

// first is the best column of a role, or nil.
func (t *table) first(r role) *column {
	if len(t.byRole[r]) == 0 {
		return nil
	}
	return t.byRole[r][0]
}

func (c *column) of(row sheet.Row) string {
	if c == nil {
		return ""
	}
	return row.Cell(c.index)
}

// mostly reports whether a column has text, and more than half of its texts pass a test.
func (t *table) mostly(c *column, test func(string) bool) bool {
	passed := 0
	for _, row := range t.rows {
		if cell := c.of(row); cell != "" && test(cell) {
			passed++
		}
	}
	return passed > 0 && 2*passed > c.filled
}

func (t *table) guessFormat() string {
	switch {
	case t.named("stepsactions", "suitewithoutcases") != nil:
		return formatQase
	case t.named("allureid") != nil:
		return formatAllure
	case t.named("issueid", "tcid") != nil && t.named("testsummary") != nil, t.named("issueid") != nil && t.named("action") != nil:
		return formatXray
	case t.named("stepsstep", "sectionhierarchy", "sectiondepth") != nil:
		return formatTestRail
	}
	return formatSheet
}

// hasUniqueIDs reports whether the tool that wrote the table never gives one id to two cases.
func (t *table) hasUniqueIDs() bool { return t.format == formatTestRail || t.named("issuekey") != nil }

// settleAmbiguousNames decides the names that mean one thing or another by the columns beside them, or by their cells.
func (t *table) settleAmbiguousNames() {
	assign := func(c *column, r role) {
		if c != nil {
			c.meaning = meaning{r, 200}
			t.index()
		}
	}
	if t.format == formatXray {
		assign(t.named("issueid", "tcid"), roleGroup)
	}
	for _, c := range slices.Concat(t.byRole[roleWhen], t.byRole[roleStepName]) {
		if c.rank >= 0 && len(t.byRole[roleWhen]) > 1 && t.mostly(c, func(cell string) bool { return len(cell) < 4 && isDigit(cell[0]) }) {
			assign(c, roleStepNumber) // "Step #"
		}
	}
	if t.first(roleWhen) == nil {
		assign(t.first(roleStepName), roleWhen)
	}
	if c := t.named("result", "testresult"); c != nil && t.first(roleThen) == nil && !t.mostly(c, isVerdict) {
		assign(c, roleThen)
	}
	if c := t.named("testcase"); c != nil && t.first(roleID) == nil && len(t.byRole[roleTitle]) > 1 && t.mostly(c, looksLikeID) {
		assign(c, roleID)
	}
	c := t.named("scenario", "testscenario", "testscenarios", "scenarioname")
	if t.first(roleTitle) == nil {
		assign(t.unnamedTitle(c), roleTitle)
	}
	switch {
	case c == nil:
	case t.first(roleTitle) == nil:
		assign(c, roleTitle)
	case t.format == formatAllure || t.mostly(c, func(cell string) bool { return strings.Contains("\n"+cell, "\nGiven ") }):
		assign(c, roleWhen)
	case !t.mostly(c, func(cell string) bool { return strings.Contains(cell, "\n") }):
		assign(c, roleFeature)
	case t.first(roleWhen) == nil:
		assign(c, roleWhen)
	}
}

// unnamedTitle finds a column with no header that holds phrases for most ids, and for more rows than the scenario's column does.
func (t *table) unnamedTitle(scenario *column) *column {
	least := 0
	if scenario != nil {
		least = scenario.filled
	} else if id := t.first(roleID); id != nil {
		least = id.filled / 2
	}
	for _, c := range t.columns {
		if c.rank >= 0 && c.name == unnamed(c.index) && c.filled > least &&
			t.mostly(c, func(cell string) bool { return strings.Contains(cell, " ") }) {
			return c
		}
	}
	return nil
}

func isVerdict(cell string) bool {
	return slices.Contains([]string{
		"pass", "passed", "fail", "failed", "ok", "nok", "blocked", "skipped",
		"notrun", "notexecuted", "nottested", "untested", "pending", "na", "",
	}, sheet.Key(cell))
}

func looksLikeID(text string) bool {
	return len(text) <= 40 && strings.ContainsAny(text, "0123456789") && strings.Count(text, " ") <= 1
}

// keys are the fields that the table can give a case.
func (t *table) keys() map[string]bool {
	keys := map[string]bool{}
	for _, c := range t.columns {
		keys[string(c.role)], keys[c.extraKey] = true, true
	}
	keys[string(roleStatus)] = keys[string(roleStatus)] || keys[string(roleAutomation)]
	return keys
}

func (t *table) describe() []Column {
	var columns []Column
	for _, c := range t.columns {
		as := string(c.role)
		switch c.role {
		case roleExtra, roleAutomation:
			as = "kept as " + c.extraKey
		case roleStatus, roleTestType, rolePlatforms, roleRequirements, roleDesign:
			as += ", or kept as " + c.extraKey
		}
		columns = append(columns, Column{c.name, as, c.filled == 0})
	}
	return columns
}
