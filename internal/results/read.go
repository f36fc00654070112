package results

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"sync"

	"golang.org/x/text/encoding/htmlindex"

	"ctc-mcp/internal/textfile"
)

// maxFileSize is the largest result file that is read.
const maxFileSize = 256 << 20

// maxDepth bounds the nesting of elements and nodes, far above what any tool writes.
const maxDepth = 200

// headSize is how much of a file decides its format and encoding.
const headSize = 16 << 10

// Each of these follows the file's path in a sentence.
var (
	errForeign = errors.New("is not a result file; give JUnit XML, or the JSON of `xcrun xcresulttool get test-results tests`")
	errEmpty   = errors.New("is empty; run the tests again, and check that the whole file is kept")
	errCut     = errors.New("is cut short, so results may be missing; run the tests again, and check that the whole file is kept")
	errTooBig  = errors.New("is larger than 256 MiB, the limit for a result file; split it, or keep the tests' output out of it")
	errTooDeep = errors.New("is nested more than 200 levels deep, which no test tool writes; give the file as the tool wrote it")
)

// errOtherFormat is the errForeign of a file that shows signs of test results.
var errOtherFormat = fmt.Errorf("holds results in a format that is not read, so it %w", errForeign)

// read tells a file's format by its content, and reads it as a stream. It adds what it learns to file.
func read(from io.Reader, size int64, file *File) (content, error) {
	raw := bufio.NewReaderSize(from, headSize)
	start, err := raw.Peek(headSize)
	if err != nil && !errors.Is(err, io.EOF) {
		return content{}, err
	}
	head, encoding := textfile.Decode(start)
	parse, err := parserFor(bytes.TrimSpace(head))
	if errors.Is(err, errForeign) && otherFormat().Match(head) {
		return content{}, errOtherFormat
	}
	if err != nil {
		return content{}, err
	}
	if size > maxFileSize {
		return content{}, errTooBig
	}
	text := bufio.NewReaderSize(decoded(raw, head, encoding), headSize)
	if first, _, err := text.ReadRune(); err == nil && first != '\uFEFF' {
		_ = text.UnreadRune()
	}
	return parse(text, file)
}

type parser func(*bufio.Reader, *File) (content, error)

var (
	xmlRoot = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?s:\s+|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>]*>)*<(?:[\w.-]+:)?([\w.-]+)`)
	})
	xmlEncoding = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^\s*<\?xml[^>]*?encoding\s*=\s*["']([\w.:-]+)`)
	})
	// otherFormat matches the reports of NUnit, xUnit, TRX, TestNG, Robot and Open Test Reporting, JUnit XML under another root,
	// xcresulttool's summary and legacy output, and the JSON of Cucumber, Dart, Jest and CTRF.
	otherFormat = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`<(?:test-?(?:case|run|results)|TestRun|assemblies|testng-results|robot)[\s>]|opentest4j\.org/reporting|` +
			`"(?:failedTests|ActionsInvocationRecord|ActionTestPlanRunSummaries|testStart|numFailedTests|CTRF)"|"keyword"\s*:\s*"Scenario`)
	})
	// xcresulttool sorts its keys, so a cut file may not reach testNodes.
	xcresultStart = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^\{\s*"(?:devices|testPlanConfigurations)"`)
	})
)

func parserFor(head []byte) (parser, error) {
	switch {
	case len(bytes.Trim(head, "\x00")) == 0:
		return nil, errEmpty
	case head[0] == '{' && (bytes.Contains(head, []byte(`"testNodes"`)) || xcresultStart().Match(head)):
		return readXCResult, nil
	case head[0] != '<':
		return nil, errForeign
	}
	// With no root in sight the file is cut or has a long preamble, and the parser will tell which.
	root := xmlRoot().FindSubmatch(head)
	if root == nil || isSuite(string(root[1])) || len(root[0]) == len(head) {
		return readJUnit, nil
	}
	return nil, errForeign
}

// decoded gives the file as UTF-8. Its bytes beat its declaration, which editors and shells leave untrue.
func decoded(raw io.Reader, head []byte, saved textfile.Encoding) io.Reader {
	name := string(saved.Charset)
	switch saved.Charset {
	case textfile.UTF32LE, textfile.UTF32BE:
		return saved.Charset.Reader(raw)
	case textfile.UTF8, textfile.Windows1252:
		declared := xmlEncoding().FindSubmatch(head)
		if saved.BOM || declared == nil {
			return raw
		}
		if name = strings.ToLower(string(declared[1])); strings.HasPrefix(name, "utf") {
			return raw
		}
	}
	encoding, err := htmlindex.Get(name)
	if err != nil {
		return raw
	}
	return encoding.NewDecoder().Reader(raw)
}

// limitedReader stops at cancellation, and at the size limit of a file that grows while it is read.
type limitedReader struct {
	ctx  context.Context
	from io.Reader
	left int64
}

func (r *limitedReader) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := r.from.Read(p)
	if r.left -= int64(n); r.left < 0 {
		return 0, errTooBig
	}
	return n, err
}
