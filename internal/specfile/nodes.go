package specfile

import (
	"gopkg.in/yaml.v3"

	"ctc-mcp/internal/specfile/yamltext"
)

func resolve(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

// flatten lists the items of nested lists. Anything but a list is one item.
func flatten(node *yaml.Node) []*yaml.Node {
	return appendItems(make([]*yaml.Node, 0, max(1, len(node.Content))), node)
}

func appendItems(items []*yaml.Node, node *yaml.Node) []*yaml.Node {
	if node = resolve(node); node.Kind != yaml.SequenceNode {
		return append(items, node)
	}
	for _, item := range node.Content {
		items = appendItems(items, item)
	}
	return items
}

// bare is the value of a scalar that is not prose. It is empty for null, and for a list or map.
func bare(node *yaml.Node) string {
	if node.Tag == "!!null" {
		return ""
	}
	return yamltext.Text(node.Value).Bare()
}
