package config

import (
	"cmp"
	"path/filepath"
	"runtime"
	"strings"
)

// addFolders gives the config file and the cache their usual places, which are the same on every OS.
func (r *resolver) addFolders() {
	under := func(variable, fallback string, rest ...string) string {
		base := BaseFolder(r.getenv, variable, fallback)
		if base == "" {
			return ""
		}
		return filepath.Join(append([]string{base, "ctc-mcp"}, rest...)...)
	}
	r.add(value{key: KeyFile, text: under("XDG_CONFIG_HOME", ".config", "config.json"), layer: defaultLayer, origin: DefaultOrigin})
	r.add(value{key: KeyCacheDir, text: under("XDG_CACHE_HOME", ".cache"), layer: defaultLayer, origin: DefaultOrigin})
}

// path picks a file's name. No shell reads an editor's settings, so ~ is expanded here.
func (r *resolver) path(key Key) string {
	v := r.pick(key)
	rest, tilde := strings.CutPrefix(v.text, "~")
	switch {
	case tilde && (rest == "" || rest[0] == '/' || rest[0] == '\\'):
		home := Home(r.getenv)
		if home == "" {
			r.fail(v, "starts with ~, but there is no home folder; write the whole path")
			return ""
		}
		return filepath.Join(home, strings.TrimLeft(rest, `/\`))
	case v.layer == fileLayer && !filepath.IsAbs(v.text):
		return filepath.Join(filepath.Dir(r.settings.File), v.text)
	default:
		return v.text
	}
}

// Home is the user's home folder, or "" if there is none.
func Home(getenv func(string) string) string {
	if runtime.GOOS == "windows" {
		return cmp.Or(clean(getenv("USERPROFILE")), clean(getenv("HOME")))
	}
	return clean(getenv("HOME"))
}

// BaseFolder is the folder that a variable such as XDG_CACHE_HOME names, else fallback in the home folder, else "".
// A relative value is ignored, as the XDG standard says: it would put private files wherever a command is run.
func BaseFolder(getenv func(string) string, variable, fallback string) string {
	if base := clean(getenv(variable)); filepath.IsAbs(base) {
		return base
	}
	if home := Home(getenv); home != "" {
		return filepath.Join(home, fallback)
	}
	return ""
}
