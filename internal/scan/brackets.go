package scan

func closerOf(opener byte) byte {
	switch opener {
	case '(':
		return ')'
	case '[':
		return ']'
	default:
		return '}'
	}
}

// pairBrackets sets each bracket's partner, and says whether they all have one.
// While a bracket is open, that field holds the bracket around it, which spares a stack.
func (s *source) pairBrackets() bool {
	tokens, open := s.tokens, int32(-1)
	for i := range tokens {
		switch t := &tokens[i]; t.kind {
		case '{', '(', '[':
			t.partner, open = open, int32(i)
		case '}', ')', ']':
			if open < 0 || closerOf(tokens[open].kind) != t.kind {
				return false
			}
			opener := &tokens[open]
			t.partner, open, opener.partner = open, opener.partner, int32(i)
		}
	}
	return open < 0
}

// repair balances the brackets of a file that does not compile, going by its indentation,
// so that an error in one test does not change what the others are.
type repair struct {
	*source
	out  []token
	open []openBracket
}

type openBracket struct {
	opener token
	// indent is that of the statement that opened it, and inner that of the first line in it (or -1).
	indent, inner int32
}

func (s *source) repairBrackets() {
	r := repair{source: s}
	var indent int32
	for _, t := range s.tokens {
		if t.startsLine && t.kind != directive {
			indent = t.start - s.lineStarts[s.line(t.start)-1]
			r.startLine(t, indent)
		}
		switch {
		case t.opens():
			r.push(t, indent)
		case t.closes():
			r.close(t, indent)
		default:
			r.out = append(r.out, t)
		}
	}
	for len(r.open) > 0 {
		r.forceClose()
	}
	s.tokens = r.out
}

func (r *repair) top() *openBracket { return &r.open[len(r.open)-1] }

// startLine closes the brackets that a line's indentation shows to have ended.
func (r *repair) startLine(first token, indent int32) {
	for len(r.open) > 0 {
		top := r.top()
		if top.indent < indent || top.indent == indent && first.closes() {
			if top.inner < 0 {
				top.inner = indent
			}
			return
		}
		r.forceClose()
	}
}

func (r *repair) push(t token, indent int32) {
	if len(r.open) > maxBlockDepth {
		r.noteSyntaxError(t.start, tooDeep)
		return
	}
	// A header may run over several lines, so the line of its bracket can be deeper than the statement.
	if len(r.open) == 0 {
		indent = 0
	} else if inner := r.top().inner; inner >= 0 {
		indent = min(indent, inner)
	}
	r.open = append(r.open, openBracket{t, indent, -1})
	r.out = append(r.out, t)
}

func (r *repair) close(t token, indent int32) {
	for t.kind == '}' && len(r.open) > 0 && r.top().opener.kind != '{' {
		r.forceClose()
	}
	if len(r.open) == 0 || closerOf(r.top().opener.kind) != t.kind || t.kind == '}' && r.outdents(t, indent) {
		r.noteSyntaxError(t.start, "This "+string(t.kind)+" closes nothing")
		return
	}
	r.open = r.open[:len(r.open)-1]
	r.out = append(r.out, t)
}

// outdents says that a brace stands too deep to end the block that is open.
func (r *repair) outdents(t token, indent int32) bool {
	top := r.top()
	return top.inner > top.indent && indent >= top.inner && r.line(t.start) != r.line(top.opener.start)
}

// forceClose ends the innermost bracket with a closer of no width.
func (r *repair) forceClose() {
	opener := r.top().opener
	r.noteSyntaxError(opener.start, "This "+string(opener.kind)+" is never closed")
	end := r.out[len(r.out)-1].end
	r.out = append(r.out, token{span: span{end, end}, kind: closerOf(opener.kind)})
	r.open = r.open[:len(r.open)-1]
}
