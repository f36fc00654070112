package marker

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"sort"
	"strings"

	"ctc-mcp/internal/atomicfile"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/textfile"
)

// PinChoice says which pins to write.
type PinChoice struct {
	// Renew picks the ids, as markers spell them, whose pins are added or brought up to date. It may be nil.
	Renew func(id string) bool
	// AddMissing pins every id that has no pin, and renews none.
	AddMissing bool
	// Write changes the files. Each is read, pinned and written under a lock, so that concurrent runs keep each other's pins.
	Write bool
}

// Pinning is what pinning a tree did, or would do.
type Pinning struct {
	Edits []Edit
	// Withheld are the markers that AddMissing passes over because a pin stands near them, out of place.
	// That pin may be out of date, and a new one would hide it.
	Withheld []Place
	// Failures are the markers and files that cannot take a pin. Each error names its file.
	Failures []error
}

// Place is a line of a file, from the root.
type Place struct {
	File string
	Line int
}

// Pin pins a tree's markers, or plans to. revisionOf gives a case's revision; an id that it does not know gets no pin.
// A marker or file that cannot take a pin does not stop the rest: the result is valid even with an error, which joins its Failures.
func Pin(tree *scan.Tree, revisionOf func(id string) (string, bool), choose PinChoice) (Pinning, error) {
	if choose.Renew == nil {
		choose.Renew = func(string) bool { return false }
	}
	p := pinner{choose, revisionOf}
	var all Pinning
	lastFile := ""
	for _, link := range tree.Links {
		if link.File == lastFile || !choose.AddMissing && !choose.Renew(link.ID) {
			continue
		}
		lastFile = link.File
		one := p.pinFile(tree, link.File)
		all = Pinning{append(all.Edits, one.Edits...), append(all.Withheld, one.Withheld...), append(all.Failures, one.Failures...)}
	}
	return all, errors.Join(all.Failures...)
}

func (p pinner) pinFile(tree *scan.Tree, file string) Pinning {
	var plan Pinning
	path := tree.Root.Abs(file)
	change := func() ([]byte, error) {
		d, err := open(tree.Root, file, tree.Markers)
		if err != nil {
			return nil, err
		}
		if plan = p.plan(d); len(plan.Edits) == 0 {
			return nil, nil
		}
		if err := atomicfile.CheckWritable(path); err != nil {
			return nil, cannotWrite(file, err)
		}
		return plan.Edits[0].after, nil
	}
	var err error
	if p.Write {
		err = update(path, file, change)
	} else {
		_, err = change()
	}
	if err != nil {
		plan.Edits, plan.Failures = nil, append(plan.Failures, err)
	}
	return plan
}

// plan pins one file in memory, and starts again without each pin that would not read back as meant.
func (p pinner) plan(original *document) Pinning {
	var plan Pinning
	skipped := map[int]bool{}
	for {
		d := original.clone()
		var pinned []scan.Site
		if pinned, plan.Withheld = p.pinAll(d, skipped); len(pinned) == 0 {
			return plan
		}
		edit, err := d.finish()
		if err == nil {
			plan.Edits = []Edit{edit}
			return plan
		}
		if !errors.As(err, new(*misreadError)) {
			plan.Failures = append(plan.Failures, err)
			return plan
		}
		cause := p.firstMisread(original, pinned, skipped)
		skipped[cause.Start] = true
		plan.Failures = append(plan.Failures, &misreadError{Place{d.edit.File, textfile.LineAt(d.text, cause.Start)}})
	}
}

// firstMisread finds the first of the pinned markers whose pin makes the file read wrongly, by bisection.
func (p pinner) firstMisread(original *document, pinned []scan.Site, skipped map[int]bool) scan.Site {
	return pinned[sort.Search(len(pinned)-1, func(last int) bool {
		d, without := original.clone(), maps.Clone(skipped)
		for _, site := range pinned[last+1:] {
			without[site.Start] = true
		}
		p.pinAll(d, without)
		_, err := d.finish()
		return err != nil
	})]
}

type pinner struct {
	PinChoice
	revisionOf func(id string) (string, bool)
}

// pinAll takes the markers that end on one line together, since the line after holds one pin for them all.
// It leaves out those whose Start is in skipped.
func (p pinner) pinAll(d *document, skipped map[int]bool) (pinned []scan.Site, withheld []Place) {
	for rest := d.sites; len(rest) > 0; {
		var ids []string
		n := 0
		for ; n < len(rest) && rest[n].LineEnd == rest[0].LineEnd; n++ {
			ids = append(ids, rest[n].IDs...)
		}
		switch pins, changed := p.revise(ids, rest[0].Pins); {
		case !changed || skipped[rest[0].Start]:
		case rest[0].PinEnd == 0 && !slices.ContainsFunc(ids, p.Renew) && d.hasStrayPin(rest[0]):
			withheld = append(withheld, Place{d.edit.File, textfile.LineAt(d.text, rest[0].Start)})
		default:
			pinned = append(pinned, rest[0])
			d.writePin(rest[0], pins)
			d.edit.Markers += n
			for i := range n {
				rest[i].Pins = pins
			}
		}
		rest = rest[n:]
	}
	return pinned, withheld
}

// revise gives a marker's new revisions, in the order of its ids. An id that was not chosen keeps what it had,
// so that a stale link stays stale.
func (p pinner) revise(ids, old []string) (pins []string, changed bool) {
	current := make([]string, len(ids))
	for i, id := range ids {
		if revision, known := p.revisionOf(id); known {
			current[i] = revision
		}
	}
	pins, outdated := keepCurrent(current, old)
	// With an outdated revision left, there is no telling a new id from the one that went stale.
	mayAdd := p.AddMissing && len(outdated) == 0
	for i, id := range ids {
		if pins[i] != "" {
			continue
		}
		chosen := current[i] != "" && (mayAdd || p.Renew(id))
		// When revisions are too few to go round, they go to the ids that must stay stale.
		if len(outdated) > 0 && (!chosen || len(old) >= len(ids)) {
			pins[i], outdated = outdated[0], outdated[1:]
		}
		if chosen {
			pins[i], changed = current[i], true
		}
	}
	// A first pin covers the whole marker: an id left out of it would turn stale for no reason.
	if len(old) == 0 {
		pins = current
	}
	return slices.DeleteFunc(pins, func(pin string) bool { return pin == "" }), changed
}

// keepCurrent gives each id its current revision if old has a copy to spare, and lists the rest of old.
func keepCurrent(current, old []string) (pins, outdated []string) {
	pins, outdated = make([]string, len(current)), slices.Clone(old)
	for i := range min(len(current), len(old)) {
		if current[i] == old[i] {
			pins[i], outdated[i] = old[i], ""
		}
	}
	for i, revision := range current {
		if at := slices.Index(outdated, revision); pins[i] == "" && revision != "" && at >= 0 {
			pins[i], outdated[at] = revision, ""
		}
	}
	return pins, slices.DeleteFunc(outdated, func(pin string) bool { return pin == "" })
}

func (d *document) writePin(site scan.Site, pins []string) {
	pin := call(scan.PinName, pins...)
	if site.PinEnd > 0 {
		d.changes = append(d.changes, change{site.PinStart, site.PinEnd, pin})
		return
	}
	d.changes = append(d.changes, change{site.LineEnd, site.LineEnd, d.lineBreak(site.LineEnd) + d.pinLead(site) + pin})
}

// pinLead starts the line of a new pin in the manner of its marker's comment.
func (d *document) pinLead(site scan.Site) string {
	lead := textfile.Lead(d.text, site.Start)
	indent := textfile.Indent(lead)
	switch {
	case !site.InBlockComment && strings.HasPrefix(lead[len(indent):], "//") && strings.Trim(lead, "/ \t") == "":
		return strings.TrimRight(lead, " \t") + " "
	case !site.InBlockComment:
		return indent + "// "
	case strings.Trim(lead[len(indent):], "* \t") == "":
		return lead
	case bytes.HasPrefix(bytes.TrimSpace(d.text[site.LineEnd:]), []byte("*")):
		return indent + " * "
	default:
		return indent + "   "
	}
}
