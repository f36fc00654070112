package specfile

import (
	"bytes"
	"errors"
	"slices"
	"sync"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile/yamltext"
	"ctc-mcp/internal/textfile"
)

// DefaultTeam is the team of a case that names none, in a file directly in the specs folder.
const DefaultTeam = "unassigned"

// maxExpandedSize bounds a file's text with aliases and defaults written out.
const maxExpandedSize = 64 << 20

// fileResult is what one file gave.
type fileResult struct {
	cases    []*parsedCase
	problems []problem.Problem
	leftOut  []spec.LeftOut
	glossary [][]string
	template *string
}

// parsedCase is a case with what the checks across files need.
type parsedCase struct {
	spec.Case
	digest                          spec.Digest
	idLine, teamLine, formerIDsLine int
	idExcerpt, formerIDsExcerpt     string
}

// reader reads one file.
type reader struct {
	fileResult
	path string
	text string
	yaml *yamltext.File

	guessedEncoding *finding
	// refusal is why the whole file is left out, when that shows only while reading its cases.
	refusal *finding
	// expanded sums what defaults and block text add to the file.
	expanded int
	unlisted int

	reported      map[finding]bool
	confidences   map[*yaml.Node]confidence
	anchoredCases map[*yaml.Node]bool
	nearestKeys   map[string]string
	teamsInText   func() []string
}

func readFile(in spec.Input) fileResult {
	r := &reader{path: in.Path, reported: map[finding]bool{}}
	r.teamsInText = sync.OnceValue(func() []string { return teamsInText(r.path, r.text) })
	r.read(in)
	if r.refusal != nil {
		cause := r.problem(problem.Error, "", *r.refusal)
		r.fileResult = fileResult{problems: []problem.Problem{cause}}
		if roleOf(in.Path) == specFile {
			r.leaveFileOut(cause)
		}
	}
	return r.fileResult
}

func (r *reader) read(in spec.Input) {
	// This runs on a worker, where a panic in the unmaintained parser would end the process for one file's sake.
	defer func() {
		if cause := recover(); cause != nil {
			r.refuse(findingAt(0, KindUnreadableFile,
				"Reading the file failed (%v), and it is left out. Report this as a bug, with the file.", cause))
		}
	}()
	if !r.load(in) {
		return
	}
	switch roleOf(in.Path) {
	case templateFile:
		r.template = new(r.text)
	case glossaryFile:
		r.readGlossary()
	default:
		r.readSpecs()
	}
}

func (r *reader) load(in spec.Input) bool {
	var data []byte
	if in.Size <= MaxFileSize {
		var err error
		if data, err = in.Read(); err != nil {
			r.refuse(finding{kind: KindUnreadableFile, message: err.Error()})
			return false
		}
	}
	if max(in.Size, int64(len(data))) > MaxFileSize {
		r.refuse(findingAt(0, KindOverLimit,
			"The file is larger than the limit of %d MiB, and is left out. Split it into smaller files.", MaxFileSize>>20))
		return false
	}
	if bytes.IndexByte(data, 0) >= 0 && len(bytes.Trim(data, "\x00 \r\n")) == 0 {
		r.refuse(findingAt(0, KindUnreadableFile,
			"The file holds only NUL bytes, as after a crash or a full disk, so its cases are lost. Restore it from git."))
		return false
	}
	text, encoding := textfile.Decode(data)
	r.text = string(textfile.UnixLines(text))
	if encoding.Charset == textfile.Windows1252 {
		line := textfile.LineAt(data, max(0, bytes.IndexRune(data, utf8.RuneError)))
		r.guessedEncoding = new(findingAt(line, KindEncoding,
			"The file is not UTF-8, so it was read as Windows-1252, which may garble accents and symbols. Save it as UTF-8."))
	}
	return true
}

// parse reports syntax errors, and says whether there is anything to read.
func (r *reader) parse() bool {
	file, err := yamltext.Parse(r.text, yamltext.Options{
		MaxDepth: MaxDepth, MaxNodes: MaxNodes, MaxBytes: maxExpandedSize,
		IsKey: func(key string) bool { m := meaningOf(key); return m.field != fieldUnknown || isActionKey(m.folded) },
	})
	if limit, over := errors.AsType[*yamltext.LimitError](err); over {
		r.refuse(overLimit(limit.Limit, limit.Line))
		return false
	}
	r.yaml = file
	if r.guessedEncoding != nil {
		r.warnFile(*r.guessedEncoding)
	}
	for _, syntaxErr := range file.Errors {
		r.problems = append(r.problems, r.problem(problem.Error, "", finding{KindSyntax, syntaxErr.Line, syntaxErr.Message}))
	}
	return true
}

func overLimit(limit yamltext.Limit, line int) finding {
	switch limit {
	case yamltext.Depth:
		return findingAt(line, KindOverLimit,
			"The file nests deeper than the limit of %d levels, and is left out. Flatten its lists and maps.", MaxDepth)
	case yamltext.Cycle:
		return findingAt(line, KindOverLimit, "An alias stands inside its own anchor, so it nests past the limit of %d levels, "+
			"and the file is left out. Remove the alias.", MaxDepth)
	case yamltext.Nodes:
		return findingAt(line, KindOverLimit,
			"With aliases expanded, the file has more than the limit of 1,000,000 nodes, and is left out. Split it, or use fewer aliases.")
	default:
		return findingAt(line, KindOverLimit, "With aliases and defaults expanded, the file is larger than the limit of %d MiB, "+
			"and is left out. Split it, or repeat less text.", maxExpandedSize>>20)
	}
}

func (r *reader) readSpecs() {
	if !r.parse() {
		return
	}
	r.confidences, r.anchoredCases, r.nearestKeys = map[*yaml.Node]confidence{}, map[*yaml.Node]bool{}, map[string]string{}
	r.walkDocuments()
	switch {
	case len(r.yaml.Errors) > 0:
		r.refusal, r.cases = nil, nil
		r.leaveFileOut(r.problems[slices.IndexFunc(r.problems, func(p problem.Problem) bool { return p.Kind == KindSyntax })])
	case len(r.cases) == 0 && len(r.leftOut) == 0:
		r.warnFile(findingAt(0, KindNoCases,
			"The file holds no test case. List cases under testCases, each with an id, or move the file out of the specs folder."))
	case r.unlisted > 0:
		r.problems = append(r.problems, r.problem(problem.Warning, "",
			findingAt(0, KindMoreProblems, "%d more problems in this file are not listed. Fix these first.", r.unlisted)))
	}
}

func (r *reader) problem(severity problem.Severity, id string, f finding) problem.Problem {
	return problem.Problem{
		Kind: f.kind, Severity: severity, Message: f.message, File: r.path, Line: f.line, ID: id, Excerpt: r.excerpt(f.line),
	}
}

func (r *reader) excerpt(line int) string {
	if r.yaml == nil || line == 0 {
		return ""
	}
	return shorten(r.yaml.Line(line))
}

// report lists a problem once, however many cases share it through a default or an alias.
func (r *reader) report(severity problem.Severity, id string, f finding) {
	switch {
	case r.reported[f] || r.followsFromSyntaxError(f):
	case len(r.problems) >= maxFileProblems:
		r.unlisted++
	default:
		r.reported[f] = true
		r.problems = append(r.problems, r.problem(severity, id, f))
	}
}

// followsFromSyntaxError says whether a finding may only be the trace of a value that a syntax error hid.
func (r *reader) followsFromSyntaxError(f finding) bool {
	if r.yaml == nil || len(r.yaml.Errors) == 0 {
		return false
	}
	return f.kind == KindMissingField || f.kind == KindMissingID ||
		slices.ContainsFunc(r.yaml.Errors, func(syntaxErr yamltext.SyntaxError) bool { return syntaxErr.Line == f.line })
}

func (r *reader) warnFile(f finding) { r.report(problem.Warning, "", f) }

func (r *reader) refuse(f finding) {
	if r.refusal == nil {
		r.refusal = &f
	}
}

// leaveOut gives up one case. With no teams given, it may belong to any that the file names.
func (r *reader) leaveOut(id string, teams []string, f finding) {
	if len(r.leftOut) >= maxFileProblems {
		r.refuse(findingAt(f.line, KindOverLimit, "More than the limit of %d entries are not valid cases, so the file is left out. "+
			"Give each entry an id, and each key once.", maxFileProblems))
		return
	}
	r.report(problem.Error, id, f)
	if teams == nil {
		teams = r.teamsInText()
	}
	r.leftOut = append(r.leftOut, spec.LeftOut{Problem: r.problem(problem.Error, id, f), Teams: teams})
}

func (r *reader) leaveFileOut(cause problem.Problem) {
	r.leftOut = []spec.LeftOut{{Problem: cause, WholeFile: true, Teams: r.teamsInText()}}
}
