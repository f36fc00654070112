package git

import (
	"context"
	"strconv"
	"strings"
)

// Versions lists the versions of the files under a folder that a ref's last commits there added, changed or removed,
// newest first and without sizes. Paths are from that folder, which is itself named from Dir. It needs no file's content.
func (r Repo) Versions(ctx context.Context, ref, folder string, commits int) ([]Entry, error) {
	args := []string{
		"--literal-pathspecs", "log", "-z", "--format=", "--raw", "--no-abbrev", "--no-renames", "--root", "--relative",
		"--max-count=" + strconv.Itoa(commits), "--end-of-options", ref, "--",
	}
	out := &limitedBuffer{limit: maxListing}
	if err := r.Stream(ctx, "", out, append(args, "./"+folder)...); err != nil && !out.overflowed {
		return nil, err
	}
	var versions []Entry
	seen := map[Entry]bool{}
	// Each change is ":oldMode newMode oldID newID status", then its path.
	fields := strings.Split(out.text.String(), "\x00")
	for i := 0; i+2 < len(fields); i += 2 {
		about := strings.Fields(strings.TrimLeft(fields[i], "\n:"))
		if len(about) != 5 {
			break
		}
		path := strings.TrimPrefix(fields[i+1], folder+"/")
		for _, version := range []Entry{{Path: path, ID: about[3], Mode: Mode(about[1])}, {Path: path, ID: about[2], Mode: Mode(about[0])}} {
			if isRegular := strings.HasPrefix(string(version.Mode), "100"); isRegular && !seen[version] {
				versions, seen[version] = append(versions, version), true
			}
		}
	}
	return versions, nil
}

// IsShallow says whether the clone lacks part of its history.
func (r Repo) IsShallow(ctx context.Context) bool {
	answer, _ := r.line(ctx, "rev-parse", "--is-shallow-repository")
	return answer == "true"
}
