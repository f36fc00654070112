package setup

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"ctc-mcp/internal/config"
	"ctc-mcp/internal/tools"
)

// Ports are tried from here up: below the range that the OS hands out, so that the one picked stays free.
const firstPort, portsTried = 7341, 100

// studioFiles gives the mcp.json of the newest Android Studio of each channel (stable, preview) that has been run.
func studioFiles(m Machine) []string {
	google := filepath.Join(m.appData(), "Google")
	folders, _ := os.ReadDir(google)
	newest := map[string]string{}
	// Names end in a year and a release, so the order of names is the order of age.
	for _, folder := range folders {
		channel := strings.TrimRight(folder.Name(), "0123456789.")
		if folder.IsDir() && channel != folder.Name() && (channel == "AndroidStudio" || channel == "AndroidStudioPreview") &&
			(newest[channel] == "" || strings.HasPrefix(folder.Name(), channel+"20")) {
			newest[channel] = filepath.Join(google, folder.Name(), "mcp.json")
		}
	}
	return slices.DeleteFunc([]string{newest["AndroidStudio"], newest["AndroidStudioPreview"]}, func(file string) bool { return file == "" })
}

// endpoint is where `serve --http` listens for Android Studio.
type endpoint struct {
	port  int
	token config.Secret
}

func (e endpoint) address() string { return net.JoinHostPort("127.0.0.1", strconv.Itoa(e.port)) }
func (e endpoint) url() string     { return "http://" + e.address() + tools.HTTPPath }
func (e endpoint) header() string  { return "Bearer " + string(e.token) }

// chooseEndpoint keeps the port and token that are set, and picks those that are not.
func chooseEndpoint(settings config.Settings) (endpoint, error) {
	chosen := endpoint{port: settings.HTTPPort, token: cmp.Or(settings.HTTPToken, config.Secret(rand.Text()))}
	if chosen.port != 0 {
		return chosen, nil
	}
	for chosen.port = firstPort; chosen.port < firstPort+portsTried; chosen.port++ {
		if listener, err := net.Listen("tcp", chosen.address()); err == nil {
			return chosen, listener.Close()
		}
	}
	return endpoint{}, errors.New("no free port was found for Android Studio; set httpPort in the config file")
}

// addStudio plans a client that can only call a server that is already running.
func (p *planner) addStudio(c client, at endpoint) error {
	files := c.files(p.machine)
	for _, file := range files {
		if err := p.addHTTPEntry(file, at); err != nil {
			return err
		}
	}
	if len(files) == 0 {
		p.note("No settings folder of Android Studio was found. Start it once and run init again, "+
			"or paste this under Settings > Tools > AI > MCP Servers, with the httpToken from %s:\n"+
			`  {"mcpServers": {%q: {"httpUrl": %q, "headers": {"Authorization": "Bearer TOKEN"}}}}`, p.settings.File, serverName, at.url())
	}
	p.note(`In Android Studio, tick "Enable MCP Servers" under Settings > Tools > AI > MCP Servers.`)
	start, err := p.launch(clientFile{})
	if err != nil {
		return err
	}
	if start.command == p.machine.onPath(serverName) {
		start.command = serverName
	}
	words := slices.Concat([]string{start.command, "serve", "--http", at.address()},
		slices.Concat(p.serverOptions(clientFile{shared: true}, entry{})...))
	p.note("Android Studio cannot start the server itself. Keep this running while you work:\n  %s", commandLine(words...))
	return nil
}

func (p *planner) addHTTPEntry(file clientFile, at endpoint) error {
	d, err := openDraft(file.path)
	if err != nil {
		return err
	}
	var existing entry
	if _, err := d.Get(&existing, file.entryPath()...); err != nil {
		return err
	}
	if existing.HTTPURL != at.url() {
		d.set(at.url(), file.entryPath("httpUrl"), at.url())
	}
	if existing.Headers["Authorization"] != at.header() {
		d.set(at.header(), file.entryPath("headers", "Authorization"))
	}
	return p.add(d.change(ownerOnly, true))
}

// commandLine is for a person to paste into a shell.
func commandLine(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = word
		if strings.ContainsAny(word, " &;()") {
			quoted[i] = fmt.Sprintf(`"%s"`, word)
		}
	}
	return strings.Join(quoted, " ")
}
