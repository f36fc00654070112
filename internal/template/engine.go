package template

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	gotemplate "text/template"
	"text/template/parse"
	"time"

	"ctc-mcp/internal/near"
)

// Whoever can push a spec can push a template, and it runs in every developer's editor. Hence the limits.
const (
	maxTemplateBytes = 64 << 10
	maxOutputBytes   = 1 << 20
	maxRunTime       = 2 * time.Second
)

// functions are the built-in ones that cannot make a large value; printf and its kin can.
const functions = "and or not eq ne lt le gt ge len index"

// engineName stands for the file in text/template's messages, where a real name could be taken for a line number.
const engineName = "skeleton"

// execute runs a template within the limits, and trims the space that indented empty lines leave.
func execute(text string, data fields, timeLimit time.Duration) (string, *finding) {
	compiled, f := compile(text)
	if f != nil {
		return "", f
	}
	out := boundedWriter{deadline: time.Now().Add(timeLimit)}
	switch err := compiled.Execute(&out, data); {
	case errors.Is(err, errTooLong):
		return "", fatalf(0, "The skeleton would pass the limit of %d MiB. Shorten the template's loops, or the case", maxOutputBytes>>20)
	case errors.Is(err, errTooSlow):
		return "", fatalf(0, "The template ran past the limit of %s. Shorten its loops", timeLimit)
	case err != nil:
		line, cause := explain(err)
		return "", fatalf(line,
			"The template failed: %s. Inside range and with, write a field as $.Name; use range only on a list", cause)
	}
	var code strings.Builder
	for line := range strings.Lines(strings.TrimSpace(out.text.String())) {
		code.WriteString(strings.TrimRight(line, " \t\n") + "\n")
	}
	return code.String(), nil
}

func compile(text string) (*gotemplate.Template, *finding) {
	if len(text) > maxTemplateBytes {
		return nil, fatalf(0, "The template is over the limit of %d KiB. Move shared code into a base class", maxTemplateBytes>>10)
	}
	tree, trees := parse.New(engineName), map[string]*parse.Tree{}
	tree.Mode = parse.SkipFuncCheck
	if _, err := tree.Parse(text, "", "", trees); err != nil {
		line, cause := explain(err)
		return nil, fatalf(line, "The template cannot be read: %s. Close each {{ with }}, and each if, with or range with {{end}}", cause)
	}
	if f := prepare(text, tree.Root); f != nil {
		return nil, f
	}
	compiled, err := gotemplate.New(engineName).AddParseTree(engineName, tree)
	if err != nil {
		return nil, fatalf(0, "The template cannot be read: %s", err)
	}
	return compiled, nil
}

// prepare refuses what a template may not use, on every branch, and makes its loops interruptible.
func prepare(text string, node parse.Node) *finding {
	if message := forbiddenUse(node); message != "" {
		return fatalf(1+strings.Count(text[:node.Position()], "\n"), "%s", message)
	}
	for _, child := range children(node) {
		if f := prepare(text, child); f != nil {
			return f
		}
	}
	if loop, ok := node.(*parse.RangeNode); ok {
		// Only the writer can stop a template, so each round writes, if only nothing.
		loop.List.Nodes = slices.Insert(loop.List.Nodes, 0, parse.Node(&parse.TextNode{NodeType: parse.NodeText}))
	}
	return nil
}

func forbiddenUse(node parse.Node) string {
	switch n := node.(type) {
	case *parse.TemplateNode:
		return "A template cannot call another. Write its text in place"
	case *parse.IdentifierNode:
		if !slices.Contains(strings.Fields(functions), n.Ident) {
			return fmt.Sprintf("There is no function %s. A field starts with a dot, as in {{.Name}}; the functions are %s",
				n.Ident, strings.ReplaceAll(functions, " ", ", "))
		}
	case *parse.FieldNode:
		return unknownField(n.Ident)
	case *parse.VariableNode:
		return unknownField(n.Ident[1:])
	}
	return ""
}

func unknownField(path []string) string {
	var known []string
	for _, field := range reflect.VisibleFields(reflect.TypeFor[fields]()) {
		known = append(known, field.Name)
	}
	name := strings.Join(path, ".")
	if name == "" || slices.Contains(known, name) {
		return ""
	}
	if meant, ok := near.Typo(name, known); ok {
		return fmt.Sprintf("There is no field .%s. Write .%s", name, meant)
	}
	return fmt.Sprintf("There is no field .%s. Use one of .%s", name, strings.Join(known, ", ."))
}

func children(node parse.Node) []parse.Node {
	switch n := node.(type) {
	case *parse.ListNode:
		return n.Nodes
	case *parse.ActionNode:
		return []parse.Node{n.Pipe}
	case *parse.ChainNode:
		return []parse.Node{n.Node}
	case *parse.PipeNode:
		var args []parse.Node
		for _, command := range n.Cmds {
			args = append(args, command.Args...)
		}
		return args
	case *parse.IfNode:
		return branches(&n.BranchNode)
	case *parse.WithNode:
		return branches(&n.BranchNode)
	case *parse.RangeNode:
		return branches(&n.BranchNode)
	default:
		return nil
	}
}

func branches(n *parse.BranchNode) []parse.Node {
	if n.ElseList == nil {
		return []parse.Node{n.Pipe, n.List}
	}
	return []parse.Node{n.Pipe, n.List, n.ElseList}
}

// explain takes apart text/template's "template: name:line:column: executing "name" at <action>: cause".
func explain(err error) (line int, cause string) {
	place, cause, _ := strings.Cut(strings.TrimPrefix(err.Error(), "template: "+engineName+":"), " ")
	number, _, _ := strings.Cut(place, ":")
	line, _ = strconv.Atoi(number)
	return line, strings.NewReplacer(`executing "`+engineName+`" `, "", engineName+":", "line ").Replace(cause)
}

var (
	errTooLong = errors.New("the output is too long")
	errTooSlow = errors.New("the time is up")
)

type boundedWriter struct {
	text     strings.Builder
	deadline time.Time
}

func (w *boundedWriter) Write(p []byte) (int, error) {
	switch {
	case w.text.Len()+len(p) > maxOutputBytes:
		return 0, errTooLong
	case time.Now().After(w.deadline):
		return 0, errTooSlow
	default:
		return w.text.Write(p)
	}
}
