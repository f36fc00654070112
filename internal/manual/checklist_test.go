package manual

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"ctc-mcp/internal/sheet/sheettest"
	"ctc-mcp/internal/testenv"
)

var today = time.Date(2026, 6, 1, 12, 0, 0, 0, time.UTC)

func read(t *testing.T, data []byte) (rows, problems []string) {
	t.Helper()
	runs, found, err := Read(File{Name: "c.csv", Data: data}, today)
	testenv.OK(t, err)
	for _, run := range runs {
		rows = append(rows, fmt.Sprint(run.Row, " ", run.ID, " ", run.Platform, " ", run.Outcome, " ", run.Dates, " ", run.Revision))
	}
	for _, p := range found {
		problems = append(problems, p.Message)
	}
	return rows, problems
}

func TestRowsAreReadAsTestersWriteThem(t *testing.T) {
	table := [][]string{
		{"Release 4.2"},
		{"Outcome", "ID", "Platform", "Date", "Revision"},
		{"PASS", "A", "Android", "2026-03-04", "1234567"},
		{"Ok", "'-B", "iOS", "3/4/26", "'123456e7"},
		{"failed", "C", "ios", "05/12/2026", ""},
		{"", "D", "ios", "46085", ""},
		{"blocked", "E", "ios", "soon", ""},
		{"pass", "F", "web", "", ""},
		{"pass", "", "ios", "", ""},
		{"outcome", "id", "platform", "date", "revision"},
	}
	var text strings.Builder
	for _, row := range table {
		text.WriteString(strings.Join(row, ";") + "\r\n")
	}
	for _, data := range [][]byte{[]byte("\ufeff" + text.String()), sheettest.XLSX(sheettest.Tab{Name: "Run", Rows: table})} {
		rows, problems := read(t, data)
		testenv.WantRows(t, rows, []string{
			"3 A android passed [2026-03-04] 01234567", "4 -B ios passed [2026-03-04 2026-04-03] 123456e7", "5 C ios failed [2026-05-12] ",
			"6 D ios  [2026-03-04] ", "7 E ios unknown [] ",
		})
		testenv.Equal(t, "problems", len(problems), 3)
		testenv.WantText(t, strings.Join(problems, "\n"), "Row 7", `"blocked" is not an outcome`, "Row 8", `"web" is not a platform`, "Row 9", "no id")
	}
}

func TestAnotherSheetIsNoChecklist(t *testing.T) {
	_, _, err := Read(File{Data: []byte("GROUP,PACKAGE,CLASS\na,b,c\n")}, today)
	testenv.Equal(t, "error", err, ErrNotChecklist)
}

func TestEveryRevisionSurvivesASpreadsheet(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		revision := make([]byte, revisionLength)
		for i := range revision {
			revision[i] = "0001239ea"[random.IntN(9)]
		}
		saved := RevisionCell(string(revision))
		if number, err := strconv.ParseFloat(saved, 64); !errors.Is(err, strconv.ErrSyntax) {
			saved = strconv.FormatFloat(number, 'f', -1, 64)
		}
		rows, _ := read(t, []byte("id,platform,outcome,revision\nA,ios,pass,"+saved))
		testenv.WantRows(t, rows, []string{"2 A ios passed [] " + string(revision)})
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte("id,platform,outcome,date\nA,ios,pass,3/4/26\nB,android,\"x"))
	f.Fuzz(func(t *testing.T, data []byte) {
		runs, _, _ := Read(File{Data: data}, today)
		for _, run := range runs {
			if run.ID == "" || run.Platform == "" || !slices.IsSorted(run.Dates) {
				t.Errorf("got %+v", run)
			}
		}
	})
}
