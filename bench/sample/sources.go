package sample

import (
	"fmt"
	"strings"
)

// App says what a generated repository holds, which is what a scan of it must find.
type App struct {
	Files, Bytes, Markers, Unmarked int
	// Covered is, for each platform, the ids that have a test that runs.
	Covered map[string]map[string]bool
}

type appWriter struct {
	*language
	App
	cases []Case
}

// WriteApp makes an Android and iOS repository and hands each file to write. Every other file
// holds tests, and the markers are spread evenly over those.
func (s *Specs) WriteApp(files, markers int, write func(path, text string) error) (App, error) {
	w := appWriter{language: newLanguage(s.seed, sourceStream), cases: s.Cases}
	w.Covered = map[string]map[string]bool{"android": {}, "ios": {}}
	dialects := []dialect{kotlin(), swift(), java(), kotlin(), swift()}
	for pair, pairs := 0, files/2; pair < pairs; pair++ {
		// Everyday nouns name the modules, so that a folder holds many files, as in a real app.
		d, module := dialects[pair%len(dialects)], w.lists["noun"][w.IntN(60)]
		name := fmt.Sprint(w.fill("<Noun><Noun>", module), pair)
		marked := markers*(pair+1)/pairs - w.Markers
		for _, file := range [][2]string{{d.mainPath, w.mainFile(d, module, name)}, {d.testPath, w.testFile(d, module, name, marked)}} {
			if err := write(fmt.Sprintf(w.fill(file[0], module), name), file[1]); err != nil {
				return App{}, err
			}
			w.Files++
			w.Bytes += len(file[1])
		}
	}
	return w.App, write(".ctc.json", "{}\n")
}

func (w *appWriter) mainFile(d dialect, module, name string) string {
	var text strings.Builder
	fmt.Fprintf(&text, w.fill(d.mainHead, module), name)
	for range w.between(3, 15) {
		text.WriteString("\n" + w.fill(d.member, module) + w.statements(d) + "    }\n")
	}
	return text.String() + "}\n"
}

// testFile covers neighbouring cases, and has one test with no marker at its end.
func (w *appWriter) testFile(d dialect, module, name string, marked int) string {
	var text strings.Builder
	fmt.Fprintf(&text, w.fill(d.testHead, module), name)
	first := w.IntN(len(w.cases))
	for i := range marked + 1 {
		c, open := w.cases[(first+i)%len(w.cases)], d.testOpen
		text.WriteString("\n")
		if i < marked {
			text.WriteString(w.marker(d, c))
			if w.IntN(25) == 0 {
				open = d.disabledOpen
			} else {
				w.Covered[d.platform][c.ID] = true
			}
		}
		fmt.Fprintf(&text, open, camelCase(append([]string{"test"}, c.terms...)))
		text.WriteString(w.statements(d) + w.line(d.assertion) + "    }\n")
	}
	w.Unmarked++
	return text.String() + "}\n"
}

func (w *appWriter) marker(d dialect, c Case) string {
	w.Markers++
	marker := fmt.Sprintf(d.marker, c.ID)
	if w.IntN(3) == 0 {
		marker += fmt.Sprintf("    // @SpecRevision(%q)\n", c.revision())
	}
	return marker
}

func (w *appWriter) statements(d dialect) string {
	var text strings.Builder
	for range w.between(2, 7) {
		text.WriteString(w.line(w.oneOf(d.statements...)))
	}
	return text.String()
}

func (w *appWriter) line(pattern string) string { return "        " + w.fill(pattern, "") + "\n" }
