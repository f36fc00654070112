package setup

import (
	"context"
	"fmt"

	"ctc-mcp/internal/config"
)

// Check is one finding of doctor. A failure's message gives the cause, then the hint.
type Check struct {
	Name    string `json:"name"`
	OK      bool   `json:"ok"`
	Message string `json:"message"`
	// A Warning, and a check that was Skipped, are both OK, so that one cause fails one check.
	Warning bool `json:"warning,omitempty"`
	Skipped bool `json:"skipped,omitempty"`
	Fixed   bool `json:"fixed,omitempty"`
}

// DoctorOptions is what doctor was asked to do.
type DoctorOptions struct {
	Flags config.Flags
	// Fix fixes permissions and a damaged cache.
	Fix bool
	// Found is given each check as it is made, since some wait for the network.
	Found func(Check)
}

type doctor struct {
	DoctorOptions
	machine  Machine
	settings config.Settings
}

// Diagnose checks everything between this machine and a first answer.
func Diagnose(ctx context.Context, m Machine, e DoctorOptions) {
	settings, err := config.Load(e.Flags, m.Getenv)
	d := &doctor{DoctorOptions: e, machine: m, settings: settings}
	d.checkSettings(err)
	usable := err == nil && d.checkSource()
	if !usable {
		// Half-resolved settings must not lead to a connection, nor to a cache.
		d.settings.Demo, d.settings.SpecsDir, d.settings.SpecsRepo, d.settings.GitLab = false, "", config.Repo{}, config.GitLab{}
	}
	cached := d.checkStorage(ctx)
	if usable {
		d.checkSpecs(ctx, cached)
	}
	d.checkClients()
	if err != nil {
		d.skip("handshake", "the settings must be fixed first")
		return
	}
	d.checkHandshake(ctx)
}

func (d *doctor) pass(name, format string, args ...any) {
	d.Found(Check{Name: name, OK: true, Message: fmt.Sprintf(format, args...)})
}

func (d *doctor) fail(name, format string, args ...any) {
	d.Found(Check{Name: name, Message: fmt.Sprintf(format, args...)})
}

func (d *doctor) warn(name, format string, args ...any) {
	d.Found(Check{Name: name, OK: true, Warning: true, Message: fmt.Sprintf(format, args...)})
}

func (d *doctor) fixed(name, format string, args ...any) {
	d.Found(Check{Name: name, OK: true, Fixed: true, Message: fmt.Sprintf(format, args...)})
}

func (d *doctor) skip(name, why string) {
	d.Found(Check{Name: name, OK: true, Skipped: true, Message: "Not checked: " + why + "."})
}
