package yamltext

import "gopkg.in/yaml.v3"

// Limit names one of the limits in Options, or an alias inside its own anchor, which passes them all.
type Limit string

// The limits.
const (
	Depth Limit = "depth"
	Nodes Limit = "nodes"
	Bytes Limit = "bytes"
	Cycle Limit = "cycle"
)

// LimitError refuses a file.
type LimitError struct {
	Limit Limit
	// Line is 0 when the file as a whole is over the limit.
	Line int
}

func (e *LimitError) Error() string { return "YAML past the limit on " + string(e.Limit) }

type size struct{ depth, nodes, bytes int }

func (s size) check(options Options) *LimitError {
	switch {
	case s.depth > options.MaxDepth:
		return &LimitError{Limit: Depth}
	case s.nodes > options.MaxNodes:
		return &LimitError{Limit: Nodes}
	case s.bytes > options.MaxBytes:
		return &LimitError{Limit: Bytes}
	default:
		return nil
	}
}

// checkExpanded measures the documents as if each alias were written out, without doing so.
func checkExpanded(documents []*yaml.Node, options Options) *LimitError {
	m := measurer{options: options, anchored: map[*yaml.Node]size{}}
	_, err := m.sum(documents)
	return err
}

type measurer struct {
	options Options
	// anchored holds the sizes of the anchors that are complete.
	anchored map[*yaml.Node]size
	// level counts the lists and maps around the node being measured.
	level int
}

func (m *measurer) sum(nodes []*yaml.Node) (size, *LimitError) {
	var total size
	for _, node := range nodes {
		part, err := m.measure(node)
		if err != nil {
			return total, err
		}
		total = size{max(total.depth, part.depth), total.nodes + part.nodes, total.bytes + part.bytes}
		if err := total.check(m.options); err != nil {
			err.Line = node.Line
			return total, err
		}
	}
	return total, nil
}

func (m *measurer) measure(node *yaml.Node) (size, *LimitError) {
	if node.Kind == yaml.AliasNode {
		target, complete := m.anchored[node.Alias]
		if !complete {
			return target, &LimitError{Limit: Cycle, Line: node.Line}
		}
		return target, nil
	}
	if node.Kind != yaml.ScalarNode && m.level >= m.options.MaxDepth {
		return size{}, &LimitError{Limit: Depth, Line: node.Line}
	}
	m.level++
	total, err := m.sum(node.Content)
	m.level--
	total.nodes++
	total.bytes += len(node.Value)
	if node.Kind != yaml.ScalarNode {
		total.depth++
	}
	if node.Anchor != "" {
		m.anchored[node] = total
	}
	return total, err
}
