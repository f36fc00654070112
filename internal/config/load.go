package config

import (
	"cmp"
	"fmt"
	"log/slog"
	"slices"
	"strconv"
	"strings"
)

// Error is a setting that cannot be used. Its message names the place, the cause and the hint.
type Error struct {
	Key     Key
	Message string
}

func (e *Error) Error() string { return e.Message }

// Load resolves the settings. Having no source of specs is not an error here.
// With an error, which is the first *Error met, Settings still holds all that could be resolved.
func Load(flags Flags, getenv func(string) string) (Settings, error) {
	r := newResolver(flags, getenv)
	return r.resolve(r.readFile())
}

// Preview is Load as it would be if the config file held data.
func Preview(flags Flags, getenv func(string) string, data []byte) (Settings, error) {
	return newResolver(flags, getenv).resolve(data)
}

// resolver gathers what each layer says, and then picks.
type resolver struct {
	flags  Flags
	getenv func(string) string
	// values holds each key's values, the strongest first.
	values   map[Key][]value
	settings Settings
	err      error
}

func newResolver(flags Flags, getenv func(string) string) *resolver {
	r := &resolver{flags: flags, getenv: getenv, values: map[Key][]value{}}
	r.settings = Settings{Origins: map[Key]string{}, Transient: map[Key]bool{}, Ignored: map[Key]string{}}
	r.addFlags()
	r.addEnvironment()
	r.addFolders()
	r.settings.File = r.path(KeyFile)
	return r
}

func (r *resolver) resolve(file []byte) (Settings, error) {
	r.addFile(file)
	r.addDefaults()
	r.settings.CacheDir = r.path(KeyCacheDir)
	r.settings.LogLevel = r.logLevel()
	r.settings.Offline = r.offline()
	r.settings.HTTPToken = r.secret(r.pick(KeyHTTPToken))
	r.settings.HTTPPort = r.httpPort()
	r.chooseSource()
	return r.settings, r.err
}

// chooseSource takes the source of the strongest layer that names one. Within a layer, a folder beats a git remote, which beats GitLab.
func (r *resolver) chooseSource() {
	sources := slices.DeleteFunc([]value{r.first(KeySpecsDir), r.first(KeySpecsRepo), r.first(KeyProject)},
		func(v value) bool { return !v.isSet() })
	slices.SortStableFunc(sources, func(a, b value) int { return cmp.Compare(a.layer, b.layer) })
	if r.flags.Demo {
		if dir := r.first(KeySpecsDir); dir.isSet() && dir.layer == flagLayer {
			r.fail(dir, "cannot be used with --demo: each names a source of specs; drop one")
			return
		}
		r.settings.Demo = true
		r.ignoreSources(sources, "--demo")
		r.warnOfUnusedRef("--demo")
		return
	}
	if len(sources) == 0 {
		r.resolveGitLab()
		return
	}
	winner := sources[0]
	r.ignoreSources(sources[1:], winner.name())
	switch winner.key {
	case KeySpecsDir:
		r.settings.SpecsDir = r.path(KeySpecsDir)
		r.warnOfUnusedRef(winner.name())
	case KeySpecsRepo:
		r.resolveRepo()
	default:
		r.resolveGitLab()
	}
}

func (r *resolver) ignoreSources(losers []value, winner string) {
	for _, loser := range losers {
		r.ignore(loser, winner+" wins")
	}
}

func (r *resolver) warnOfUnusedRef(source string) {
	if ref := r.first(KeyRef); ref.isSet() && ref.layer == flagLayer {
		r.warn("--ref has no effect, since the specs come from %s and not from GitLab or a git remote.", source)
	}
}

func (r *resolver) logLevel() slog.Level {
	level := r.pick(KeyLogLevel)
	switch strings.ToLower(level.text) {
	case "debug":
		return slog.LevelDebug
	case "info":
		return slog.LevelInfo
	case "error":
		return slog.LevelError
	case "warn", "warning":
	default:
		r.fail(level, "is %s, which is not a log level; use debug, info, warn or error", quote(level.text))
	}
	return slog.LevelWarn
}

func (r *resolver) offline() bool {
	offline := r.pick(KeyOffline)
	switch strings.ToLower(offline.text) {
	case "1", "true", "yes", "on":
		return true
	case "", "0", "false", "no", "off":
	default:
		r.fail(offline, "is %s, which is neither on nor off; use true or false (or 1 or 0)", quote(offline.text))
	}
	return false
}

func (r *resolver) httpPort() int {
	port := r.pick(KeyHTTPPort)
	number, err := strconv.ParseUint(port.text, 10, 16)
	if port.isSet() && (err != nil || number == 0) {
		r.fail(port, "is %s, which is not a port; use a number from 1 to 65535", quote(port.text))
		return 0
	}
	return int(number)
}

// fail keeps the first error. The sentence goes on from the setting's name.
func (r *resolver) fail(v value, format string, args ...any) {
	r.failWith(v.key, v.subject()+" "+fmt.Sprintf(format, args...))
}

func (r *resolver) failWith(key Key, message string) {
	if r.err == nil {
		r.err = &Error{Key: key, Message: message}
	}
}

func (r *resolver) warn(format string, args ...any) {
	r.settings.Warnings = append(r.settings.Warnings, fmt.Sprintf(format, args...))
}

func (r *resolver) ignore(v value, why string) {
	r.settings.Ignored[v.key] = fmt.Sprintf("%s is not used: %s.", v.name(), why)
}
