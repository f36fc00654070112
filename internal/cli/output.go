package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"

	"ctc-mcp/internal/service"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/terminal"
)

// show prints a reply: as JSON if that was asked for, else through text. A warning about the specs goes to stderr.
func show[R any](a *app, reply R, source spec.Source, text func(*screen, R)) error {
	if a.json {
		return printJSON(a.stdout, reply, terminal.Is(a.stdout))
	}
	a.warn(source.Warning)
	out := newScreen(a.stdout)
	text(out, reply)
	return out.Flush()
}

func printJSON[R any](out io.Writer, reply R, indented bool) error {
	data, err := service.JSON(reply)
	if err == nil && indented {
		var laidOut bytes.Buffer
		err = json.Indent(&laidOut, data, "", "  ")
		data = laidOut.Bytes()
	}
	if err == nil {
		_, err = out.Write(append(data, '\n'))
	}
	return err
}

// describeSource says in a few words which specs a reply rests on.
func describeSource(source spec.Source) string {
	switch source.Kind {
	case spec.FromGitLab:
		return fmt.Sprintf("GitLab, %s at %.8s", terminal.Clean(source.Ref), source.Commit)
	case spec.FromGit:
		return fmt.Sprintf("git, %s at %.8s", terminal.Clean(source.Ref), source.Commit)
	case spec.FromDir:
		return "a local folder"
	default:
		return "the demo"
	}
}
