package setup

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"ctc-mcp/internal/config"
)

// Machine is what set-up needs to know of where it runs.
type Machine struct {
	// OS is a value of runtime.GOOS.
	OS string
	// Dir is the folder that project files go in, and Executable is this program.
	Dir, Executable string
	Getenv          func(string) string
}

// ThisMachine describes the running process.
func ThisMachine(getenv func(string) string) (Machine, error) {
	dir, err := os.Getwd()
	if err != nil {
		return Machine{}, fmt.Errorf("the working directory cannot be found: %w; change to a folder that exists", err)
	}
	executable, err := os.Executable()
	if err != nil {
		return Machine{}, fmt.Errorf("this program cannot find its own file: %w; start it by its whole path", err)
	}
	return Machine{OS: runtime.GOOS, Dir: dir, Executable: executable, Getenv: getenv}, nil
}

func (m Machine) home() string { return config.Home(m.Getenv) }

// appData is where desktop programs keep their settings.
func (m Machine) appData() string {
	switch m.OS {
	case "darwin":
		return filepath.Join(m.home(), "Library", "Application Support")
	case "windows":
		return config.BaseFolder(m.Getenv, "APPDATA", "AppData/Roaming")
	default:
		return config.BaseFolder(m.Getenv, "XDG_CONFIG_HOME", ".config")
	}
}

// absolute gives a path that means the same to a program started in another folder.
func (m Machine) absolute(path string) string {
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(m.Dir, path)
}

func isSameFile(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
