package scan

// objectiveC finds XCTest methods. Classes and methods do not nest, so one flat pass does.
func (p *parser) objectiveC() {
	var in scope
	for i := 0; i < len(p.tokens); {
		switch kind := p.kind(i); {
		case kind == '@':
			p.objectiveCKeyword(i, &in)
			i++
		case (kind == '-' || kind == '+') && in.member && p.kind(i+1) == '(':
			i = p.objectiveCMethod(i, &in)
		default:
			i = p.after(i)
		}
	}
}

func (p *parser) objectiveCKeyword(at int, in *scope) {
	switch string(p.word(at + 1)) {
	case "interface":
		p.addNonTest(at, at, onType)
		if p.kind(at+3) == ':' {
			p.types = append(p.types, declaredType{name: p.name(at + 2), base: p.name(at + 4)})
		}
	case "implementation":
		p.addNonTest(at, at, onType)
		*in = scope{class: p.name(at + 2), member: true, ifDepth: p.at(at).ifDepth}
	case "end":
		*in = scope{}
	}
}

func (p *parser) objectiveCMethod(sign int, in *scope) int {
	name := p.after(sign + 1)
	open := name + 1
	// An availability macro or a semicolon may stand before the body.
	for p.kind(open) == word || p.kind(open) == '(' || p.kind(open) == ';' {
		open = p.after(open)
	}
	if p.kind(sign) == '-' && p.isXCTestSetUp(name) {
		for p.kind(open) == ':' || p.kind(open) == word || p.kind(open) == '(' {
			open = p.after(open)
		}
		p.addSetUp(name, p.bodyAt(open), in)
	}
	if p.kind(sign) != '-' || !p.is(sign+2, "void") || name != sign+4 || !p.hasTestPrefix(name) || p.kind(open) != '{' {
		p.addNonTest(sign, name, notXCTest)
		return name
	}
	return p.addFunction(&header{first: sign}, name, p.bodyAt(open), in, ifXCTest)
}
