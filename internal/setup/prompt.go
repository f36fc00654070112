package setup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"ctc-mcp/internal/terminal"
)

// TerminalPrompter talks through in and out, or is nil unless a person is at both.
func TerminalPrompter(in io.Reader, out io.Writer) Prompter {
	keyboard, ok := in.(*os.File)
	if !ok || !terminal.Is(keyboard) || !terminal.Is(out) {
		return nil
	}
	both := struct {
		io.Reader
		io.Writer
	}{in, out}
	return terminalPrompter{fd: int(keyboard.Fd()), out: out, editor: term.NewTerminal(both, "")}
}

type terminalPrompter struct {
	fd     int
	out    io.Writer
	editor *term.Terminal
}

func (p terminalPrompter) Say(text string) { fmt.Fprintln(p.out, terminal.Clean(text)) }

// Ask reads in raw mode, where Ctrl-C is a key and not a signal, so that echo always comes back.
func (p terminalPrompter) Ask(ctx context.Context, prompt string, hidden bool) (string, error) {
	state, err := term.MakeRaw(p.fd)
	if err != nil {
		return "", fmt.Errorf("the terminal cannot be read: %w; use --write with --project and CTC_GITLAB_TOKEN instead", err)
	}
	defer func() { _ = term.Restore(p.fd, state) }()
	if width, height, err := term.GetSize(p.fd); err == nil && width > 0 {
		_ = p.editor.SetSize(width, height)
	}
	typed := make(chan string, 1)
	go func() {
		defer close(typed)
		if line, err := p.read(terminal.Clean(prompt), hidden); err == nil || errors.Is(err, term.ErrPasteIndicator) {
			typed <- line
		}
	}()
	select {
	case line, ok := <-typed:
		if ok {
			return strings.TrimSpace(line), nil
		}
	case <-ctx.Done():
	}
	fmt.Fprint(p.out, "\r\n")
	return "", errStopped
}

func (p terminalPrompter) read(prompt string, hidden bool) (string, error) {
	if hidden {
		return p.editor.ReadPassword(prompt)
	}
	p.editor.SetPrompt(prompt)
	return p.editor.ReadLine()
}
