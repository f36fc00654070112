package registry

import (
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/spec"
)

func appendSummary(record []byte, s spec.Summary) []byte {
	for _, text := range [...]string{
		s.ID, s.Description, string(s.Priority), string(s.TestType), s.Team, s.Feature, string(s.Status), s.Revision, s.File,
	} {
		record = appendText(record, text)
	}
	record = appendNumber(record, uint32(s.Line))
	for _, p := range s.Platforms {
		record = appendText(record, string(p))
	}
	return record
}

func decodeSummary(record string) spec.Summary {
	d := decoder[string]{record}
	s := spec.Summary{
		ID: d.text(), Description: d.text(), Priority: spec.Priority(d.text()), TestType: spec.TestType(d.text()), Team: d.text(),
		Feature: d.text(), Status: spec.Status(d.text()), Revision: d.text(), File: d.text(), Line: int(d.number()),
	}
	for d.more() {
		s.Platforms = append(s.Platforms, platform.Platform(d.text()))
	}
	return s
}

func (s *Snapshot) summariesOf(cases []caseNumber) ([]spec.Summary, error) {
	reader := caseReader{Snapshot: s}
	summaries := make([]spec.Summary, len(cases))
	for i, number := range cases {
		var err error
		if summaries[i], err = reader.summary(number); err != nil {
			return nil, err
		}
	}
	return summaries, nil
}
