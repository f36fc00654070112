package results

import (
	"context"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"ctc-mcp/internal/problem"
)

// mostEntriesBehindLink bounds the search of a linked folder, which may be anywhere and of any size.
const mostEntriesBehindLink = 20_000

// reportUnread warns of the results that were seen and passed over.
func (l *loader) reportUnread(ctx context.Context, all []found) {
	stems, folders := map[string]bool{}, map[string]bool{}
	for _, file := range l.set.Files {
		stem := strings.TrimSuffix(strings.TrimSuffix(file.Path, path.Ext(file.Path)), ".xcresult")
		stems[stem], folders[path.Dir(file.Path)] = true, true
	}
	for _, r := range l.otherFormats {
		// TestNG and JUnit write reports of their own beside the JUnit XML of the same run.
		name := path.Base(r.file.Path)
		isCopy := name == "testng-results.xml" || name == "open-test-report.xml" || strings.HasPrefix(name, "junit-platform-events")
		if !isCopy || !folders[path.Dir(r.file.Path)] {
			l.warnUnread("%s seems to hold results in a format that is not read. Have the tool write JUnit XML.", r.file.Name)
		}
	}
	seen := map[string]bool{}
	isNew := func(path string) bool {
		resolved := resolve(path)
		known := seen[resolved]
		seen[resolved] = true
		return !known
	}
	for _, f := range all {
		for _, bundle := range f.bundles {
			if stem := strings.TrimSuffix(filepath.ToSlash(resolve(bundle)), filepath.Ext(bundle)); !stems[stem] && isNew(bundle) {
				name := displayName(bundle)
				l.warnUnread("%s is a bundle that only Xcode can read, and was passed over. Export it with `%s`.", name, exportCommand(name))
			}
		}
		for _, link := range f.links {
			if _, err := os.Stat(link); err != nil && isNew(link) {
				l.reportDangling(link)
			} else if err == nil && isNew(link) && l.hasUnreadBehind(ctx, link, f.fileGlob) {
				l.warnUnread("%s is a link to a folder of results, and was not followed. Give it as a result path of its own.", displayName(link))
			}
		}
	}
}

func (l *loader) reportDangling(link string) {
	const message = "%s is a link that leads nowhere. If it should lead to results, restore them."
	if isNamedLikeResults(link) {
		l.report(KindIncomplete, problem.Error, message, displayName(link))
	} else {
		l.warnUnread(message, displayName(link))
	}
}

func (l *loader) warnUnread(format string, args ...any) {
	l.report(KindUnread, problem.Warning, format, args...)
}

// hasUnreadBehind says whether a linked folder holds a result file that was not read by another way.
func (l *loader) hasUnreadBehind(ctx context.Context, link, fileGlob string) bool {
	unread, entries := false, 0
	_ = filepath.WalkDir(resolve(link), func(path string, entry fs.DirEntry, err error) error {
		switch entries++; {
		case entries > mostEntriesBehindLink, ctx.Err() != nil:
			return fs.SkipAll
		case err != nil:
		case entry.IsDir():
			unread = isBundle(path)
		case l.read[path] == nil && hasExtension(path, resultExtensions):
			unread = (fileGlob == "" || doublestar.MatchUnvalidated(fileGlob, entry.Name())) && isResultFile(ctx, path)
		}
		if unread {
			return fs.SkipAll
		}
		return nil
	})
	return unread
}

// linkRecorder notes the links to folders that a glob's walk meets, since it does not follow them.
type linkRecorder struct {
	fs.FS
	links *[]string
}

func (r linkRecorder) Stat(name string) (fs.FileInfo, error) { return fs.Stat(r.FS, name) }

func (r linkRecorder) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(r.FS, name)
	for _, entry := range entries {
		if entry.Type()&fs.ModeSymlink == 0 {
			continue
		}
		link := path.Join(name, entry.Name())
		if info, err := fs.Stat(r.FS, link); err == nil && info.IsDir() && !strings.Contains(link, "node_modules/") {
			*r.links = append(*r.links, link)
		}
	}
	return entries, err
}
