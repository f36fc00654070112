package config

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A company's build sets these with -ldflags -X.
var bakedURL, bakedProject, bakedRef, bakedPath string

// layer is a place that settings come from. A lower one beats a higher one.
type layer int

const (
	answerLayer layer = iota
	flagLayer
	environmentLayer
	fileLayer
	bakedLayer
	defaultLayer
)

// DefaultOrigin is the origin of a value that nobody set.
const DefaultOrigin = "the default"

// value is what one layer says about one key.
type value struct {
	key    Key
	text   string
	layer  layer
	origin string
	// line is set for a value from the config file.
	line int
}

func (v value) isSet() bool { return v.text != "" }

// name is what the user calls the value: a flag, a variable, or a key and where it is.
func (v value) name() string {
	switch v.layer {
	case answerLayer:
		return "your answer"
	case fileLayer, bakedLayer:
		return fmt.Sprintf("%s in %s", v.key, v.origin)
	default:
		return v.origin
	}
}

// subject starts a sentence about an error in the value.
func (v value) subject() string {
	if v.layer == fileLayer {
		return fmt.Sprintf("%s:%d: %s", v.origin, v.line, v.key)
	}
	return v.name()
}

func (r *resolver) addFlags() {
	for key, text := range r.flags.Answers {
		r.add(value{key: key, text: text, layer: answerLayer, origin: "your answer"})
	}
	add := func(key Key, flag, text string) { r.add(value{key: key, text: text, layer: flagLayer, origin: flag}) }
	add(KeyFile, "--config", r.flags.ConfigFile)
	add(KeySpecsDir, "--specs", r.flags.SpecsDir)
	add(KeyURL, "--url", r.flags.URL)
	add(KeyProject, "--project", r.flags.Project)
	add(KeyRef, "--ref", r.flags.Ref)
	if r.flags.Offline {
		add(KeyOffline, "--offline", "true")
	} else if r.flags.Online {
		add(KeyOffline, "--offline=false", "false")
	}
}

func (r *resolver) addEnvironment() {
	for _, key := range Keys() {
		r.add(r.variable(key, key.Variable(), environmentLayer))
	}
}

func (r *resolver) addDefaults() {
	for key, text := range map[Key]string{KeyURL: bakedURL, KeyProject: bakedProject, KeyRef: bakedRef, KeyPath: bakedPath} {
		r.add(value{key: key, text: text, layer: bakedLayer, origin: "this build"})
	}
	r.add(r.variable(KeyURL, "CI_SERVER_URL", defaultLayer))
	r.add(r.variable(KeyCAFile, "CI_SERVER_TLS_CA_FILE", defaultLayer))
	r.add(value{key: KeyPath, text: "specs", layer: defaultLayer, origin: DefaultOrigin})
	r.add(value{key: KeyLogLevel, text: "warn", layer: defaultLayer, origin: DefaultOrigin})
}

func (r *resolver) variable(key Key, name string, l layer) value {
	return value{key: key, text: r.getenv(name), layer: l, origin: name}
}

func (r *resolver) add(v value) {
	if isPlaceholder(v.text) {
		r.ignore(v, "it still holds ${...}, which nothing filled in")
	}
	if v.text = clean(v.text); v.isSet() {
		r.values[v.key] = append(r.values[v.key], v)
		slices.SortStableFunc(r.values[v.key], func(a, b value) int { return cmp.Compare(a.layer, b.layer) })
	}
}

// first is key's strongest value.
func (r *resolver) first(key Key) value { return r.firstFrom(key, answerLayer) }

// firstFrom is key's strongest value, leaving out the layers that beat from.
func (r *resolver) firstFrom(key Key, from layer) value {
	for _, v := range r.values[key] {
		if v.layer >= from {
			return v
		}
	}
	return value{key: key}
}

// pick is key's strongest value, whose origin it records.
func (r *resolver) pick(key Key) value {
	v := r.first(key)
	if v.isSet() {
		r.record(key, v)
	}
	return v
}

func (r *resolver) record(key Key, from value) {
	r.settings.Origins[key] = from.origin
	r.settings.Transient[key] = from.layer < fileLayer || from.origin == SharedTokenVariable
}

// IsSet is false of a value that is empty, or still holds ${...}.
func IsSet(text string) bool { return clean(text) != "" }

// clean gives "" for a value that is unset. It drops the space and the quotes that pasting, and cmd.exe, leave on.
func clean(text string) string {
	if isPlaceholder(text) {
		return ""
	}
	text = strings.Trim(strings.TrimSpace(text), "\ufeff\u200b")
	if len(text) >= 2 && (text[0] == '"' || text[0] == '\'') && text[len(text)-1] == text[0] {
		return strings.TrimSpace(text[1 : len(text)-1])
	}
	return text
}

func isPlaceholder(text string) bool {
	_, rest, found := strings.Cut(text, "${")
	return found && strings.Contains(rest, "}")
}
