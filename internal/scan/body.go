package scan

import "bytes"

// UnfinishedTag is what a generated skeleton holds until someone writes the test.
const UnfinishedTag = "CTC-TODO"

// body is a test's statements, tokens from up to but not including to. last is the test's last token.
type body struct {
	from, to, last int
	// wrapped says that they are in a lambda, which the function that takes it may not run.
	wrapped bool
}

// bodyAt reads a block or a Kotlin expression body at i. A function with neither has an empty body.
func (p *parser) bodyAt(i int) body {
	switch {
	case p.kind(i) == '{':
		closer := p.after(i) - 1
		return body{from: i + 1, to: closer, last: closer}
	case p.kind(i) == '=' && p.lang == kotlin:
		end := i + 1
		for !p.endsKotlinMember(end) {
			end = p.after(end)
		}
		return p.unwrapped(body{from: i + 1, to: end, last: end - 1})
	default:
		return body{from: i, to: i, last: i - 1}
	}
}

// unwrapped looks through an expression body such as runTest { … } to the lambda.
func (p *parser) unwrapped(b body) body {
	if p.kind(b.from) != word || p.failingCallEnd(b.from) > 0 {
		return b
	}
	if p.is(b.from, "Unit") && b.to == b.from+1 {
		return body{from: b.to, to: b.to, last: b.last}
	}
	name := p.lastOfPath(b.from)
	i := p.afterAngles(name + 1)
	// With a receiver or arguments, a call may do the checking itself, unless it is plainly a runner.
	isRunner := bytes.HasPrefix(p.word(name), []byte("run")) || bytes.Contains(p.word(name), []byte("Test"))
	if !isRunner && (name != b.from || p.kind(i) == '(') {
		return b
	}
	if p.kind(i) == '(' {
		i = p.after(i)
	}
	if p.kind(i) != '{' || p.after(i) != b.to {
		return b
	}
	b = p.lambda(i)
	b.wrapped = !p.is(name, "runTest") && !p.is(name, "runBlocking")
	return b
}

// lambda is the body of the closure at open, without its parameters.
func (p *parser) lambda(open int) body {
	b := p.bodyAt(open)
	for i := b.from; i < b.to && !p.is(i, "for"); i = p.after(i) {
		switch kind := p.kind(i); {
		case p.lang == swift && p.is(i, "in"):
			return body{from: i + 1, to: b.to, last: b.last}
		case p.lang == kotlin && kind == '-' && p.kind(i+1) == '>':
			return body{from: i + 2, to: b.to, last: b.last}
		case kind != word && kind != ',' && kind != ':' && kind != '@' && kind != '(' && kind != '[':
			return b
		}
	}
	return b
}

func (p *parser) isPlaceholder(b body) bool {
	statements := b
	if name := p.lastOfPath(b.from); p.is(name, "runTest") || p.is(name, "runBlocking") {
		statements = p.unwrapped(b)
	}
	i := p.liveFrom(statements.from, statements.to)
	i = p.liveFrom(max(i, p.failingCallEnd(i)), statements.to)
	return i >= statements.to || p.holdsUnfinishedTag(b)
}

// liveFrom steps over what does nothing when the test runs: semicolons, directives, #warning and code under #if false.
func (p *parser) liveFrom(i, to int) int {
	for i < to {
		switch t := p.at(i); {
		case t.kind == ';' || t.kind == directive || t.dead:
			i++
		case t.kind == '#' && p.is(i+1, "warning"):
			i = p.after(i + 2)
		default:
			return i
		}
	}
	return i
}

// failingCallEnd is the index after the call at first, if all it does is to fail; else 0.
func (p *parser) failingCallEnd(first int) int {
	if p.is(first, "return") {
		first++
	}
	name := p.lastOfPath(first)
	switch string(p.word(name)) {
	case "TODO", "XCTFail":
	case "fail":
		if name != first && !p.isAssertionLibrary(first) {
			return 0
		}
	case "record":
		if !p.is(name-2, "Issue") {
			return 0
		}
	default:
		return 0
	}
	if open := p.afterAngles(name + 1); p.kind(open) == '(' || p.kind(open) == '{' {
		return p.after(open)
	}
	return 0
}

// isAssertionLibrary tells Assert.fail() from a call such as server.fail().
func (p *parser) isAssertionLibrary(first int) bool {
	switch string(p.word(first)) {
	case "Assert", "Assertions", "AssertJUnit", "TestCase", "Nimble", "org", "kotlin", "junit", "io":
		return true
	default:
		return false
	}
}

func (p *parser) holdsUnfinishedTag(b body) bool {
	for from, end := p.at(b.from).start, p.at(b.to-1).end; from < end; {
		n := bytes.Index(p.text[from:end], []byte(UnfinishedTag))
		if n < 0 {
			break
		}
		comment, inComment := p.commentAround(from + int32(n))
		if !inComment {
			return true
		}
		from = comment.end
	}
	return false
}
