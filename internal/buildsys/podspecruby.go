package buildsys

import (
	"cmp"
	"slices"
	"strings"
)

// maxArrayDepth bounds the recursion into arrays within arrays.
const maxArrayDepth = 8

// podspecReader follows as much Ruby as podspecs use for lists of files. Where it cannot tell, a spec takes more files.
type podspecReader struct {
	*buildFile
	// specs are by the name of their block's parameter.
	specs map[string]*globSet
	// variables has no entry for one that is computed.
	variables map[string]rubyValue
	// blocks says of each open block whether it may not run.
	blocks []bool
}

// rubyValue is a string or an array of strings.
type rubyValue struct {
	texts   []string
	isArray bool
}

func readRubyPodspec(b *buildFile, text string) {
	tokens, ok := lexManifest(text, rubyManifest)
	r := podspecReader{buildFile: b, specs: map[string]*globSet{}, variables: map[string]rubyValue{}}
	for _, statement := range rubyStatements(tokens) {
		r.statement(statement)
	}
	b.incomplete = b.incomplete || !ok || len(b.targets) == 0 || len(r.blocks) > 0
}

// rubyStatements joins the lines of each statement.
func rubyStatements(tokens manifestTokens) []manifestTokens {
	var statements []manifestTokens
	var current manifestTokens
	depth := 0
	for i, token := range tokens {
		switch token.kind {
		case '(', '[':
			depth++
		case ')', ']':
			depth--
		case '\\':
			continue
		case '\n', ';':
			continues := strings.IndexByte(",+=.", current.at(len(current)-1).kind) >= 0 ||
				tokens.at(i-1).kind == '\\' || tokens.at(i+1).kind == '.'
			if depth <= 0 && !continues {
				statements, current = append(statements, current), nil
			}
			continue
		}
		current = append(current, token)
	}
	return append(statements, current)
}

func (r *podspecReader) statement(s manifestTokens) {
	if s.identifier(0) == "end" {
		r.blocks = r.blocks[:max(len(r.blocks)-1, 0)]
		return
	}
	opensSpec := r.openSpec(s)
	for i := range s {
		switch s.identifier(i) {
		case "do":
			r.blocks = append(r.blocks, !opensSpec || r.isConditional())
		case "if", "unless", "case", "while", "begin", "def":
			if i == 0 || s[i-1].kind == '=' {
				r.blocks = append(r.blocks, true)
			}
		case "end":
			r.blocks = r.blocks[:max(len(r.blocks)-1, 0)]
		case "source_files", "exclude_files":
			r.setFiles(s, i)
			return
		case "eval", "instance_eval", "send":
			r.incomplete = true
		}
	}
	r.assign(s)
}

func (r *podspecReader) isConditional() bool { return len(r.blocks) > 0 && r.blocks[len(r.blocks)-1] }

// openSpec reads such as s.test_spec 'Unit' do |t|.
func (r *podspecReader) openSpec(s manifestTokens) bool {
	bar := slices.IndexFunc(s, func(t manifestToken) bool { return t.kind == '|' })
	if bar < 0 {
		return false
	}
	for i := range bar {
		switch s.identifier(i) {
		case "new", "subspec", "app_spec":
			r.specs[s.identifier(bar+1)] = r.addSpec("")
			return true
		case "test_spec":
			name := slices.IndexFunc(s[:bar], func(t manifestToken) bool { return t.kind == stringToken })
			r.specs[s.identifier(bar+1)] = r.addSpec(cmp.Or(s.at(name).text, "Tests"))
			return true
		}
	}
	return false
}

// setFiles reads spec.source_files = … or spec.ios.exclude_files += …, whose attribute is at i.
func (r *podspecReader) setFiles(s manifestTokens, i int) {
	spec, allPlatforms := r.specs[s.identifier(0)], i == 2
	value, appends, known := r.assigned(s, i+1)
	switch {
	case spec == nil:
		r.incomplete = true
	case s.identifier(i) == "source_files":
		if !addPatterns(&spec.included, value.texts) || !known {
			r.incomplete = true
		}
	case allPlatforms:
		if !appends {
			spec.excluded = nil
		}
		if !r.isConditional() {
			addPatterns(&spec.excluded, value.texts)
		}
	}
}

// assign reads name = … and name += …. Any other statement that starts with a variable may change it.
func (r *podspecReader) assign(s manifestTokens) {
	name := s.identifier(0)
	value, appends, known := r.assigned(s, 1)
	if old, defined := r.variables[name]; known && appends {
		value, known = old.plus(value)
		known = known && defined
	}
	if known && name != "" && !r.isConditional() {
		r.variables[name] = value
	} else {
		delete(r.variables, name)
	}
}

// assigned reads = or += at i, and the value after it.
func (r *podspecReader) assigned(s manifestTokens, i int) (value rubyValue, appends, known bool) {
	if appends = s.at(i).kind == '+'; appends {
		i++
	}
	if s.at(i).kind != '=' {
		return rubyValue{}, false, false
	}
	value, known = r.list(s[i+1:], 0)
	return value, appends, known
}

// list evaluates sums with commas between them.
func (r *podspecReader) list(tokens manifestTokens, depth int) (rubyValue, bool) {
	items, n := tokens.split(',')
	all := rubyValue{isArray: len(items) != 1}
	for _, item := range items {
		value, known := r.sum(item, depth)
		if !known || len(all.texts) > maxPodPatterns {
			return rubyValue{}, false
		}
		all = rubyValue{append(all.texts, value.texts...), all.isArray || value.isArray}
	}
	return all, n == len(tokens)
}

func (r *podspecReader) sum(tokens manifestTokens, depth int) (total rubyValue, known bool) {
	terms, _ := tokens.split('+')
	for i, term := range terms {
		var value rubyValue
		switch {
		case len(term) == 1 && term[0].kind == stringToken:
			value, known = rubyValue{texts: []string{term[0].text}}, true
		case len(term) == 1:
			value, known = r.variables[term.identifier(0)]
		case term.at(0).kind == '[' && term.at(len(term)-1).kind == ']' && depth < maxArrayDepth:
			value, known = r.list(term[1:len(term)-1], depth+1)
			value.isArray = true
		default:
			known = false
		}
		if known && i > 0 {
			value, known = total.plus(value)
		}
		if total = value; !known {
			return rubyValue{}, false
		}
	}
	return total, known
}

func (v rubyValue) plus(other rubyValue) (sum rubyValue, ok bool) {
	if v.isArray && other.isArray {
		return rubyValue{slices.Concat(v.texts, other.texts), true}, len(v.texts)+len(other.texts) <= maxPodPatterns
	}
	text := strings.Join(v.texts, "") + strings.Join(other.texts, "")
	return rubyValue{texts: []string{text}}, !v.isArray && !other.isArray && len(text) <= maxPatternLength
}
