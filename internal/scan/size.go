package scan

import "unsafe"

// Size estimates the bytes that the findings keep alive, for a cache's budget.
func (f *Findings) Size() int {
	size := int(unsafe.Sizeof(*f)) + len(f.file) + len(f.pkg) +
		sliceSize(f.tests) + sliceSize(f.markers) + sliceSize(f.types) + sliceSize(f.members) + sliceSize(f.problems)
	for i := range f.tests {
		t := &f.tests[i]
		size += len(t.Name) + len(t.Labels) + len(t.DisplayName) + len(t.NamePattern) + len(t.Body) + len(t.excerpt) + stringsSize(t.annotations)
	}
	for _, m := range f.markers {
		size += stringsSize(m.ids) + stringsSize(m.pins) + len(m.lineText)
	}
	for _, t := range f.types {
		size += len(t.name) + len(t.base) + stringsSize(t.interfaces) + stringsSize(t.annotations)
	}
	for _, o := range f.members {
		size += len(o.name)
	}
	for _, p := range f.problems {
		size += len(p.Message) + len(p.Excerpt)
	}
	return size
}

func sliceSize[T any](s []T) int {
	var element T
	return cap(s) * int(unsafe.Sizeof(element))
}

func stringsSize(s []string) int {
	size := sliceSize(s)
	for _, text := range s {
		size += len(text)
	}
	return size
}
