// Package platform names the two platforms that tests are written for.
package platform

import (
	"fmt"
	"strings"
)

// Platform is a platform's name in lower case.
type Platform string

// The platforms that coverage is measured on.
const (
	Android Platform = "android"
	IOS     Platform = "ios"
)

// All lists the platforms in the order that reports show them.
func All() []Platform { return []Platform{Android, IOS} }

// Parse reads a platform's name in any letter case.
func Parse(name string) (Platform, error) {
	switch p := Platform(strings.ToLower(strings.TrimSpace(name))); p {
	case Android, IOS:
		return p, nil
	default:
		return "", fmt.Errorf("%q is not a platform; use android or ios", name)
	}
}

// Title is the name as people write it.
func (p Platform) Title() string {
	switch p {
	case Android:
		return "Android"
	case IOS:
		return "iOS"
	default:
		return string(p)
	}
}
