// Package weblink builds the addresses of GitLab's web pages.
package weblink

import (
	"net/url"
	"strconv"
	"strings"
)

// FileURL is the page of a file at a commit, opened at line unless that is 0. path runs from the top
// of the project, with slashes. The result is empty when the project or the commit is not known.
func FileURL(projectURL, commit, path string, line int) string {
	if projectURL == "" || commit == "" {
		return ""
	}
	var link strings.Builder
	link.WriteString(strings.TrimRight(projectURL, "/") + "/-/blob/" + url.PathEscape(commit))
	for segment := range strings.SplitSeq(path, "/") {
		if segment != "" {
			link.WriteString("/" + url.PathEscape(segment))
		}
	}
	if line > 0 {
		link.WriteString("#L" + strconv.Itoa(line))
	}
	return link.String()
}
