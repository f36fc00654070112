package registry

import "ctc-mcp/internal/spec"

// IDsWithPrefix gives the ids and former ids that start with prefix, each as its [spec.IDKey].
func (s *Snapshot) IDsWithPrefix(prefix string) ([]string, error) {
	index, err := s.idIndex()
	if err != nil {
		return nil, err
	}
	var ids []string
	for place, end := index.keys.WithPrefix(spec.IDKey(prefix)); place < end; place++ {
		ids = append(ids, index.keys.At(place))
	}
	return ids, nil
}
