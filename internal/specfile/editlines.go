package specfile

import (
	"cmp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"ctc-mcp/internal/specfile/yamltext"
)

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

func isComment(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "#") }

func isContent(line string) bool { return strings.TrimSpace(line) != "" && !isComment(line) }

// end is the index of the line after a key's value.
func (e *Editor) end(key *yaml.Node) int { return e.endOfBlock(key.Line-1, key.Column-1, true) }

// endOfBlock is the index after the last line that belongs to what starts at first: those indented deeper,
// and under a key, the dashes of a list that is not indented. A deeper line with a # may be the end of a block of text.
func (e *Editor) endOfBlock(first, indent int, isKey bool) int {
	end := first + 1
	for i := end; i < len(e.lines); i++ {
		text, depth := strings.TrimSpace(e.lines[i]), indentOf(e.lines[i])
		switch isItem := text == "-" || strings.HasPrefix(text, "- "); {
		case text == "":
		case depth > indent, isKey && depth == indent && (isItem || text[0] == ']'):
			end = i + 1
		case text[0] != '#':
			return end
		}
	}
	return end
}

// replacement rewrites a key's lines. It keeps the key as it is spelt, and every comment.
func (e *Editor) replacement(key, value *yaml.Node, f Field, remove bool) edit {
	change := edit{from: key.Line - 1, to: e.end(key)}
	indent := key.Column - 1
	lead := e.lines[change.from][:min(indent, len(e.lines[change.from]))] // with a case's dash, before its first key
	margin := strings.Repeat(" ", indent)
	if len(f.List) > 0 && value.Kind == yaml.SequenceNode && value.Style&yaml.FlowStyle == 0 {
		change.text = e.lines[change.from] + e.editedItems(value, change.from+1, change.to, f.List)
		return change
	}
	onKeyLine := cmp.Or(key.LineComment, value.LineComment)
	others := slices.DeleteFunc(e.comments(value, change.from+1, change.to), func(c string) bool { return c == onKeyLine })
	switch {
	case !remove:
		f.Key = yamltext.Text(key.Value).AsTyped()
		change.text = lead + withComment(string(appendField(nil, indent, f))[indent:], onKeyLine)
	case lead != margin:
		change.text = strings.TrimRight(lead, " ") + "\n"
	}
	if remove && onKeyLine != "" {
		others = slices.Insert(others, 0, onKeyLine)
	}
	change.text += commentLines(margin, others)
	return change
}

// editedItems rewrites the items of a list, which lie between two lines. An item that stays keeps its lines,
// and one that goes leaves its comments to the item that takes its place.
func (e *Editor) editedItems(list *yaml.Node, from, to int, wanted []string) string {
	type item struct {
		node     *yaml.Node
		from, to int
		kept     bool
	}
	indent := indentOf(e.lines[list.Content[0].Line-1])
	var old []*item
	byText := map[string][]*item{}
	for _, node := range list.Content {
		it := &item{node: node, from: from, to: max(from, min(e.endOfBlock(node.Line-1, indent, false), to))}
		text := strings.TrimSpace(yamltext.Text(resolve(node).Value).AsTyped())
		old, byText[text], from = append(old, it), append(byText[text], it), it.to
	}
	same := make([]*item, len(wanted))
	for i, text := range wanted {
		if items := byText[text]; len(items) > 0 {
			same[i], items[0].kept, byText[text] = items[0], true, items[1:]
		}
	}
	gone := slices.DeleteFunc(old, func(it *item) bool { return it.kept })
	margin := strings.Repeat(" ", indent)
	var out strings.Builder
	for i, text := range wanted {
		switch {
		case same[i] != nil:
			out.WriteString(strings.TrimRight(strings.Join(e.lines[same[i].from:same[i].to], ""), "\r\n") + "\n")
		case len(gone) > 0:
			beside := gone[0].node.LineComment
			above := slices.DeleteFunc(e.comments(gone[0].node, gone[0].from, gone[0].to), func(c string) bool { return c == beside })
			out.WriteString(commentLines(margin, above) + withComment(string(appendItem(nil, indent, text)), beside))
			gone = gone[1:]
		default:
			out.Write(appendItem(nil, indent, text))
		}
	}
	for _, it := range gone {
		out.WriteString(commentLines(margin, e.comments(it.node, it.from, it.to)))
	}
	return out.String()
}

// comments lists the comments in a value, which lies between two lines. The parser is asked only for those beside text,
// since it may give a comment on a line of its own to a node outside the value.
func (e *Editor) comments(value *yaml.Node, from, to int) []string {
	var beside []string
	isText := map[int]bool{}
	var visit func(*yaml.Node)
	visit = func(node *yaml.Node) {
		if node.LineComment != "" {
			beside = append(beside, node.LineComment)
		}
		if node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 && node.Value != "" {
			depth := 0
			for i := node.Line; i < to; i++ {
				if strings.TrimSpace(e.lines[i]) == "" {
					continue
				}
				if depth = cmp.Or(depth, indentOf(e.lines[i])); indentOf(e.lines[i]) < depth {
					break
				}
				isText[i] = true
			}
		}
		for _, child := range node.Content {
			visit(child)
		}
	}
	visit(value)
	var found []string
	for i := from; i < to; i++ {
		if isComment(e.lines[i]) && !isText[i] {
			found = append(found, strings.TrimSpace(e.lines[i]))
		}
	}
	return append(found, beside...)
}

func commentLines(margin string, comments []string) string {
	var out strings.Builder
	for _, comment := range comments {
		out.WriteString(margin + yamltext.Text(comment).AsTyped() + "\n")
	}
	return out.String()
}

// withComment puts a comment at the end of the first line of text.
func withComment(text, comment string) string {
	if comment == "" {
		return text
	}
	return strings.Replace(text, "\n", " "+yamltext.Text(comment).AsTyped()+"\n", 1)
}
