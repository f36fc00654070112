package scan

import "strings"

// conditions follows nested #if blocks. Only literal conditions are evaluated; any other may hold.
type conditions []branch

type branch struct {
	// dead says that this branch is never compiled, and settled that no later one is.
	dead, settled bool
	// depth counts the branches, this one and those around it, that depend on a condition. open says that an earlier one did.
	depth uint8
	open  bool
}

func isConditional(name string) bool {
	switch name {
	case "if", "elseif", "else", "endif":
		return true
	default:
		return false
	}
}

func (c conditions) current() branch {
	if len(c) == 0 {
		return branch{}
	}
	return c[len(c)-1]
}

func (c *conditions) apply(name string, condition []byte) {
	switch name {
	case "if", "ifdef", "ifndef":
		*c = append(*c, branch{settled: c.current().dead})
	case "elseif", "elif", "else":
	case "endif":
		*c = (*c)[:max(len(*c)-1, 0)]
		return
	default:
		return
	}
	if len(*c) > 0 {
		current := &(*c)[len(*c)-1]
		always, never := evaluate(string(condition))
		always = always || name == "else"
		*current = branch{
			dead: current.settled || never, settled: current.settled || always,
			depth: (*c)[:len(*c)-1].current().depth, open: current.open || !always && !never,
		}
		if current.open {
			current.depth++
		}
	}
}

func evaluate(condition string) (always, never bool) {
	if strings.Contains(condition, "||") || strings.Contains(condition, "!(") {
		return false, false
	}
	always = true
	for term := range strings.SplitSeq(condition, "&&") {
		switch strings.Trim(term, " \t\r()") {
		case "false", "0", "!true", "NO":
			return false, true
		case "true", "1", "!false", "YES":
		default:
			always = false
		}
	}
	return always, false
}
