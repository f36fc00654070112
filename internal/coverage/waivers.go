package coverage

import (
	"fmt"
	"time"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/repo"
)

func (calc *calculator) applyWaivers() {
	for _, s := range calc.scopes {
		for i := range calc.in.Evidence.Roots {
			root := &calc.in.Evidence.Roots[i]
			for _, waiver := range root.Settings.Waivers {
				if waiver.Platform == s.platform || waiver.Platform == "" && s.roots[root.Name] != nil {
					calc.applyWaiver(waiver, root, s)
				}
			}
		}
	}
}

func (calc *calculator) applyWaiver(waiver repo.Waiver, root *Root, s *scope) {
	p := problem.Problem{Severity: problem.Warning, Root: root.Name, File: repo.SettingsFile, ID: waiver.ID}
	t := calc.ids.resolve(waiver.ID)
	calc.checkID(p, t, "waiver", nil)
	if t.index == outOfScope {
		return
	}
	_, dateErr := time.Parse(time.DateOnly, waiver.Until)
	switch {
	case s.roots[root.Name] == nil:
		p.Kind = KindBadWaiver
		p.Message = fmt.Sprintf("The waiver of %s is for %s, which is not a platform of %s, so it does not hold. "+
			"Move it to the repository that has the %[2]s tests.",
			waiver.ID, s.platform.Title(), root.Name)
		calc.report(p)
	case waiver.Until != "" && dateErr != nil:
		p.Kind = KindBadWaiver
		p.Message = fmt.Sprintf("The waiver of %s ends on %q, which is not a date, so it does not hold. Write it as YYYY-MM-DD.",
			waiver.ID, waiver.Until)
		calc.report(p)
	case waiver.Until != "" && waiver.Until < calc.in.Today.Format(time.DateOnly):
		p.Kind = KindExpiredWaiver
		p.Message = fmt.Sprintf("The waiver of %s (%s) ran out after %s. Write the test and delete the waiver, or give it a later date.",
			waiver.ID, waiver.Reason, waiver.Until)
		calc.report(p)
	default:
		s.waivers[t.index] = waiver.Reason
	}
}
