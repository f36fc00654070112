package formats

import (
	"slices"
	"strconv"
	"strings"

	"ctc-mcp/internal/calendar"
	"ctc-mcp/internal/near"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/sheet"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile"
)

// set gives a case a field that is no step. It reports whether the field now says all that text does; if not, the caller keeps it.
func (c *Case) set(r role, text string) bool {
	line := spec.OneLine(text)
	switch r {
	case roleID:
		if c.ID = strings.TrimRight(strings.Trim(line, "\"'`“”‘’ "), ".,; "); sheet.Key(c.ID) == "" || sheet.Key(c.ID) == "na" {
			c.ID = ""
		}
		return c.ID != ""
	case roleTitle:
		c.Description = line
	case roleTeam:
		c.Team = line
	case roleCollection:
		c.CollectionID = line
	case rolePriority:
		c.Priority = priorityOf(line)
		return c.Priority != ""
	case roleStatus, roleAutomation:
		return c.setStatus(line, r == roleStatus)
	case roleTestType:
		known, err := near.ParseWord(line, "a test type", []spec.TestType{spec.BareIntegration, spec.UI, spec.Snapshot})
		if err == nil {
			c.TestType = known
		}
		return err == nil
	case rolePlatforms:
		c.Platforms = platformsOf(line)
		return c.Platforms != nil
	case roleTags:
		c.Tags = addWords(c.Tags, text)
	case roleFormerIDs:
		c.FormerIDs = addWords(c.FormerIDs, text)
	case roleRequirements:
		return setAddress(&c.RequirementsURL, line)
	case roleDesign:
		return setAddress(&c.DesignURL, line)
	case roleLastUpdated:
		readings := calendar.Readings(line)
		if len(readings) == 1 {
			c.LastUpdated = readings[0]
		}
		return len(readings) == 1
	default:
		return r == roleDropped
	}
	return true
}

// keep adds text to a case under an extra key. The same key again adds a line.
func (c *Case) keep(key, text string) {
	if text == "" {
		return
	}
	for i := range c.Extras {
		if extra := &c.Extras[i]; strings.EqualFold(extra.Key, key) {
			if extra.Text != text {
				extra.Text += "\n" + text
			}
			return
		}
	}
	c.Extras = append(c.Extras, specfile.Field{Key: key, Text: text})
}

// SetTeam gives a case to a team, and keeps any other that the export names.
func (c *Case) SetTeam(team string) {
	if c.Team != team {
		c.keep(specfile.ExtraKey(string(roleTeam)), c.Team)
	}
	c.Team = team
}

// setFolder takes the innermost name of a path for the feature, and reports whether that was all of it.
func (c *Case) setFolder(path, separator string) bool {
	names := withoutEmpty(strings.Split(spec.OneLine(path), separator))
	if len(names) > 0 {
		c.Feature = names[len(names)-1]
	}
	return len(names) == 1
}

// priorityOf sees through an emoji or a rank beside the word: "1 - High".
func priorityOf(text string) spec.Priority {
	key := sheet.Key(text)
	word := strings.TrimLeft(key, "0123456789")
	if len(key) > 2 && key[0] == 'p' && isDigit(key[1]) && !isDigit(key[2]) {
		key = key[:2]
	}
	switch {
	case word == "high" || key == "p1" || key == "1":
		return spec.P1
	case word == "medium" || word == "normal" || key == "p2" || key == "2":
		return spec.P2
	case word == "low" || key == "p3" || key == "3":
		return spec.P3
	case word == "critical":
		return "Critical"
	case slices.Contains([]string{"", "undefined", "notset", "none", "na"}, key):
		return ""
	}
	return spec.Priority(text)
}

// jiraPriority names Jira's numbers, which are not ours.
func jiraPriority(text string) string {
	if n, err := strconv.Atoi(text); err == nil && n >= 1 && n <= 5 {
		return []string{"Critical", "High", "Medium", "Low", "Lowest"}[n-1]
	}
	return text
}

// setStatus takes only the words that keep a case out of coverage. "Manual" alone mostly means not automated yet.
func (c *Case) setStatus(text string, isStatus bool) bool {
	switch key := sheet.Key(text); {
	case key == "manualonly" || key == "onlymanual":
		if c.Status == "" {
			c.Status = spec.Manual
		}
		return c.Status == spec.Manual
	case isStatus && key == "draft":
		c.Status = spec.Draft
		return true
	case isStatus && slices.Contains([]string{"deprecated", "obsolete", "outdated"}, key):
		c.Status = spec.Deprecated
		return key == "deprecated"
	}
	return false
}

func platformsOf(text string) []platform.Platform {
	switch strings.Replace(sheet.Key(text), "android", "+", 1) {
	case "+":
		return []platform.Platform{platform.Android}
	case "ios":
		return []platform.Platform{platform.IOS}
	case "both", "+ios", "ios+", "+andios", "iosand+":
		return platform.All()
	}
	return nil
}

func addWords(words []string, text string) []string {
	const most = 1000 // past this, repeats are left to the reader of spec files
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ';' || r == '\n' }) {
		if word = strings.TrimSpace(word); word != "" && !slices.Contains(words[:min(len(words), most)], word) {
			words = append(words, word)
		}
	}
	return words
}

func setAddress(field *string, text string) bool {
	if *field != "" || strings.Contains(text, " ") || !strings.HasPrefix(text, "https://") && !strings.HasPrefix(text, "http://") {
		return false
	}
	*field = text
	return true
}
