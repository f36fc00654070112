package service

import (
	"context"
	"fmt"
	"os"
	"path"
	"slices"
	"strings"

	"ctc-mcp/internal/placement"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/specstore"
	"ctc-mcp/internal/template"
)

// Fitted is what a reply gains when the skeleton follows a repository.
type Fitted struct {
	Places []placement.Place `json:"places"`
	// Imports are the lines that the method needs and the first place lacks.
	Imports []string `json:"imports"`
	// Path is where the code goes as a new file, from Root.
	Root string `json:"root"`
	Path string `json:"path,omitempty"`
	// Examples are tests to imitate. Existing are this platform's tests that are, or may be, the case's.
	Examples      []TestRef `json:"examples"`
	Existing      []TestRef `json:"existing"`
	OtherPlatform []TestRef `json:"otherPlatform"`
	RunPlan
}

// fitTemplate gives nil if the app has no test file to follow.
func (s *Service) fitTemplate(
	ctx context.Context, specs *specstore.Copy, app *scannedApp, render template.Request,
) (*TemplateReply, error) {
	choice, err := render.Choice()
	if err != nil || len(app.trees) == 0 {
		return nil, err
	}
	links, err := linksAround(specs, app.trees, render.Case, render.Platform)
	if err != nil {
		return nil, err
	}
	found, err := s.places.Find(ctx, placement.Request{
		Case: render.Case, Platform: render.Platform, Trees: app.trees, File: app.file,
		TestType: choice.TestType, Prefers: choice.Prefers, Allows: choice.Allows, Related: links.related, Counterparts: links.classes(),
	})
	if found == nil {
		return nil, err
	}
	if !app.owns(found.Tree, found.Conventions.File) {
		found.Conventions.DropCopiedCode()
	}
	if !slices.Contains(found.Tree.Markers, scan.DefaultMarker) {
		render.Marker = found.Tree.Markers[0]
	}
	render.Fit = &template.Fit{
		Conventions: found.Conventions, Joins: len(found.Places) > 0,
		Exists: func(name string) bool { return exists(found.Tree.Root.Abs(path.Join(found.Folder, name))) },
	}
	skeleton, err := template.Render(render)
	if err != nil {
		return nil, err
	}
	likely, err := s.likelyTests(ctx, specs, app.trees, render.Case.ID, render.Platform)
	if err != nil {
		return nil, err
	}
	fitted := &Fitted{
		Places: append([]placement.Place{}, found.Places...), Imports: append([]string{}, skeleton.MissingImports...), Root: found.Tree.Root.Name,
		Examples: app.examples(found.Examples), Existing: existingTests(links.own, likely), OtherPlatform: app.toPort(links.other),
	}
	if found.Folder != "" {
		fitted.Path = path.Join(found.Folder, skeleton.FileName)
	}
	fitted.RunPlan = RunCommands(pastedTest(found, fitted.Path, skeleton, render))
	reply := &TemplateReply{Found: true, Skeleton: &skeleton, Fitted: fitted, Note: app.note(found, skeleton), Source: specs.Source}
	reply.Roots = rootsOf(app.trees)
	reply.trim()
	return reply, nil
}

// pastedTest describes the test as it will be in the first place or, with none, in its new file.
func pastedTest(found *placement.Result, newFile string, skeleton template.Skeleton, render template.Request) []RunChoice {
	tests := scan.File(newFile, []byte(skeleton.Code), scan.Options{}).Tests
	if len(tests) == 0 {
		return nil
	}
	test, unsaved := tests[0], ""
	switch after := found.Conventions.After; {
	case len(found.Places) > 0:
		test.File, test.Package, test.Class, test.Containers = after.File, after.Package, after.Class, after.Containers
	case path.Ext(newFile) == ".swift":
		// No Xcode target has the new file yet. It will be in that of the file beside it.
		test.File = after.File
	default:
		unsaved = skeleton.Code
	}
	return []RunChoice{{Tree: found.Tree, Test: test, NewFile: unsaved, Platform: render.Platform, ID: render.Case.ID}}
}

func (app *scannedApp) note(found *placement.Result, skeleton template.Skeleton) string {
	var notes []string
	switch placed := len(found.Places) > 0; {
	case !placed && app.file != nil:
		notes = append(notes, fmt.Sprintf("A %s test cannot be pasted into that file, so save code as a new one.", skeleton.Framework))
	case !placed && found.Folder == "":
		notes = append(notes, "The repository has no test of this kind, nor a folder for one: add a test target, and save code in it.")
	case !placed:
		notes = append(notes, fmt.Sprintf("There is no file for this %s test to join, so save code at path.", skeleton.Framework))
	case found.Conventions.After.DisabledWithOthers():
		notes = append(notes, "The tests of that file are disabled, and one pasted there may be too.")
	}
	if found.Java != "" {
		notes = append(notes, found.Java+" fits best, but is Java: give it as file to get a Java test.")
	}
	if !app.owns(found.Tree, found.Conventions.File) {
		notes = append(notes, "The folder is outside the workspace, so none of its source is quoted or copied.")
	}
	return strings.Join(notes, " ")
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// trim shortens the longest excerpts, and then drops the least useful entries, until the reply fits.
func (r *TemplateReply) trim() {
	// The tools may add a warning about the workspace.
	const budget, shortestExcerpt = replyBudget - 200, 300
	for excess := sizeOf(r) - budget; excess > 0; excess = sizeOf(r) - budget {
		longest := &TestRef{}
		for _, tests := range [][]TestRef{r.Examples, r.OtherPlatform} {
			for i := range tests {
				if len(tests[i].Excerpt) > len(longest.Excerpt) {
					longest = &tests[i]
				}
			}
		}
		switch size := len(longest.Excerpt); {
		case size > shortestExcerpt:
			longest.Excerpt = cutLines(longest.Excerpt, max(size-excess, size*2/3, shortestExcerpt))
		case dropLast(&r.OtherPlatform, 1), dropLast(&r.Examples, 1), dropLast(&r.Existing, 1), dropLast(&r.Places, 1), dropLast(&r.Examples, 0):
		case size > 0:
			longest.Excerpt = ""
		default:
			return
		}
	}
}

// trimSteps is the last resort for a case whose steps fill the reply. The method keeps its steps longer than the file does.
func (r *TemplateReply) trimSteps() {
	if sizeOf(r) <= replyBudget {
		return
	}
	r.Note = strings.TrimSpace(r.Note + " Some steps are left out of the skeleton's comments: get_test_case has them all.")
	for _, text := range []*string{&r.Code, &r.Method} {
		if excess := sizeOf(r) - replyBudget; excess > 0 {
			// The mark of the cut is a byte or two longer in JSON.
			*text = template.DropSteps(*text, excess+8)
		}
	}
}

// dropLast drops a list's last item if it has more than least, and says whether it did.
func dropLast[T any](list *[]T, least int) bool {
	if len(*list) <= least {
		return false
	}
	*list = (*list)[:len(*list)-1]
	return true
}

// cutLines keeps the first whole lines of source that fit in limit bytes, and marks the cut.
func cutLines(source string, limit int) string {
	const mark = "\n// …"
	if len(source) <= limit {
		return source
	}
	kept := source[:limit-len(mark)]
	if end := strings.LastIndexByte(kept, '\n'); end > 0 {
		kept = kept[:end]
	}
	return strings.ToValidUTF8(kept, "") + mark
}
