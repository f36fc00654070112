// Package weblink builds the addresses of files on GitLab and GitHub.
package weblink

import (
	"net/url"
	"slices"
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
	link.WriteString(strings.TrimRight(projectURL, "/") + blobRoute(projectURL) + url.PathEscape(commit))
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

// blobRoute takes a host for GitLab unless its name says GitHub: github.com, github.example.com or example.ghe.com.
func blobRoute(projectURL string) string {
	if project, err := url.Parse(projectURL); err == nil {
		host := strings.ToLower(project.Hostname())
		if slices.Contains(strings.Split(host, "."), "github") || strings.HasSuffix(host, ".ghe.com") {
			return "/blob/"
		}
	}
	return "/-/blob/"
}
