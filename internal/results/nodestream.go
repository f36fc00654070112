package results

import (
	"encoding/json"
	"errors"
)

var errShape = errors.New("a list or an object is not where it belongs")

// nodeStream reads test nodes token by token, since Decode would first hold the whole file in memory.
type nodeStream struct{ *json.Decoder }

// nodes reads a list of nodes, and keeps only the start of the first message: those are most of a large file.
func (s nodeStream) nodes(depth int) ([]node, error) {
	if depth > maxDepth {
		return nil, errTooDeep
	}
	var nodes []node
	hasMessage := false
	err := s.within('[', func() error {
		n, err := s.node(depth)
		if n.kind != failureMessage {
			nodes = append(nodes, n)
		} else if !hasMessage {
			nodes, hasMessage = append(nodes, node{kind: failureMessage, name: firstLines(n.name)}), true
		}
		return err
	})
	return nodes, err
}

func (s nodeStream) node(depth int) (n node, err error) {
	err = s.object(func(key string) (err error) {
		switch key {
		case "nodeType":
			return s.Decode(&n.kind)
		case "name":
			return s.Decode(&n.name)
		case "nodeIdentifier":
			return s.Decode(&n.identifier)
		case "result":
			return s.Decode(&n.result)
		case "children":
			n.children, err = s.nodes(depth + 1)
			return err
		default:
			return s.skip()
		}
	})
	return n, err
}

// object calls value for each key, with the stream at that key's value.
func (s nodeStream) object(value func(key string) error) error {
	return s.within('{', func() error {
		token, err := s.Token()
		if err != nil {
			return err
		}
		key, _ := token.(string)
		return value(key)
	})
}

// within calls item until the list or object that comes next is closed. It takes null for an empty one.
func (s nodeStream) within(opening json.Delim, item func() error) error {
	token, err := s.Token()
	if err != nil || token == nil {
		return err
	}
	if token != opening {
		return errShape
	}
	for s.More() {
		if err := item(); err != nil {
			return err
		}
	}
	_, err = s.Token()
	return err
}

func (s nodeStream) skip() error {
	var skipped json.RawMessage
	return s.Decode(&skipped)
}
