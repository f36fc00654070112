package specstore

import (
	"context"
	"io/fs"

	"ctc-mcp/internal/demo"
	"ctc-mcp/internal/specfile"
)

// demoSource is the sample specs inside the program.
type demoSource struct{}

func (demoSource) head(context.Context) (head, error) {
	return head{commit: "demo", fetch: func(context.Context, transfer) (download, error) {
		var got download
		specs := demo.Specs()
		err := fs.WalkDir(specs, ".", func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || !specfile.Wanted(path) {
				return err
			}
			data, err := fs.ReadFile(specs, path)
			got.files = append(got.files, file{path: path, data: data})
			return err
		})
		return got, err
	}}, nil
}
