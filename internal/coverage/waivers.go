package coverage

import (
	"fmt"
	"time"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/repo"
)

func (j *judge) applyWaivers() {
	for _, s := range j.scopes {
		for i := range j.in.Evidence.Roots {
			root := &j.in.Evidence.Roots[i]
			for _, waiver := range root.Settings.Waivers {
				if waiver.Platform == s.platform || waiver.Platform == "" && s.roots[root.Name] != nil {
					j.applyWaiver(waiver, root, s)
				}
			}
		}
	}
}

func (j *judge) applyWaiver(waiver repo.Waiver, root *Root, s *scope) {
	p := problem.Problem{Severity: problem.Warning, Root: root.Name, File: repo.SettingsFile, ID: waiver.ID}
	t := j.ids.resolve(waiver.ID)
	j.checkID(p, t, "waiver")
	if t.index == outOfScope {
		return
	}
	_, dateErr := time.Parse(time.DateOnly, waiver.Until)
	switch {
	case s.roots[root.Name] == nil:
		p.Kind = KindBadWaiver
		p.Message = fmt.Sprintf("The waiver of %s is for %s, which is not a platform of %s, so it does not hold. Move it to the repository that has the %[2]s tests.",
			waiver.ID, s.platform.Title(), root.Name)
		j.report(p)
	case waiver.Until != "" && dateErr != nil:
		p.Kind = KindBadWaiver
		p.Message = fmt.Sprintf("The waiver of %s ends on %q, which is not a date, so it does not hold. Write it as YYYY-MM-DD.", waiver.ID, waiver.Until)
		j.report(p)
	case waiver.Until != "" && waiver.Until < j.in.Today.Format(time.DateOnly):
		p.Kind = KindExpiredWaiver
		p.Message = fmt.Sprintf("The waiver of %s (%s) ran out after %s. Write the test and delete the waiver, or give it a later date.",
			waiver.ID, waiver.Reason, waiver.Until)
		j.report(p)
	default:
		s.waivers[t.index] = waiver.Reason
	}
}
