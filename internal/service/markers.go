package service

import (
	"slices"

	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/scan"
)

// markerOf gives the marker that a project's scan would count, or "" when the usual one would.
func markerOf(project string) string {
	if markers := ownMarkers(project); len(markers) > 0 && !slices.Contains(markers, scan.DefaultMarker) {
		return markers[0]
	}
	return ""
}

// ownMarkers gives the markers that a project's settings name. Broken settings are for the scan to report.
func ownMarkers(project string) []string {
	if project == "" {
		return nil
	}
	roots, _, err := repo.Find([]string{project})
	if err != nil || len(roots) != 1 {
		return nil
	}
	return roots[0].Settings.Markers
}
