package config

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"syscall"

	"ctc-mcp/internal/jsonc"
	"ctc-mcp/internal/problem"
)

// maxFileSize is far above any real config file, and stops a wrong --config from filling memory.
const maxFileSize = 1 << 20

type fileKeys struct {
	GitLab struct {
		URL     jsonc.Scalar `json:"url" mistaken:"host,server,instance"`
		Project jsonc.Scalar `json:"project" mistaken:"repo,repository"`
		Token   jsonc.Scalar `json:"token" mistaken:"pat,apikey"`
		Ref     jsonc.Scalar `json:"ref" mistaken:"branch,defaultbranch,tag"`
		Path    jsonc.Scalar `json:"path" mistaken:"folder,dir,directory"`
		CAFile  jsonc.Scalar `json:"caFile"`
	} `json:"gitlab"`
	SpecsDir  jsonc.Scalar `json:"specsDir"`
	SpecsRepo jsonc.Scalar `json:"specsRepo"`
	Offline   jsonc.Scalar `json:"offline"`
	LogLevel  jsonc.Scalar `json:"logLevel"`
	HTTPToken jsonc.Scalar `json:"httpToken"`
	HTTPPort  jsonc.Scalar `json:"httpPort"`
	CacheDir  jsonc.Scalar `json:"cacheDir"`
}

// readFile gives the config file's bytes. Only a file named by the flag has to exist, since the variable may be set before init is run.
func (r *resolver) readFile() []byte {
	name, origin := r.settings.File, r.settings.Origins[KeyFile]
	if name == "" {
		return nil
	}
	data, err := readAtMost(name, maxFileSize+1)
	missing := errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
	switch {
	case missing && origin == DefaultOrigin:
	case missing && origin == KeyFile.Variable():
		r.warn("The config file %s, named by %s, does not exist. Correct the path, or create the file with `ctc-mcp init`.", name, origin)
	case missing:
		r.failWith(KeyFile, fmt.Sprintf("the config file %s, named by %s, does not exist; "+
			"correct the path, or create the file with `ctc-mcp init`", name, origin))
	case err != nil:
		r.failWith(KeyFile, fmt.Sprintf("the config file %s cannot be read: %v; make it a file that you may read", name, problem.Cause(err)))
	case len(data) > maxFileSize:
		r.failWith(KeyFile, fmt.Sprintf("the config file %s is over the limit of 1 MiB; check that it is the right file", name))
	default:
		return data
	}
	return nil
}

func readAtMost(name string, limit int64) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit))
}

func (r *resolver) addFile(data []byte) {
	if len(data) == 0 {
		return
	}
	var keys fileKeys
	warnings, err := jsonc.Decode(r.settings.File, data, &keys)
	for _, warning := range warnings {
		r.warn("%s", warning)
	}
	if err != nil {
		// Half a file could name a token without the host that it is for.
		r.failWith(KeyFile, err.Error())
		return
	}
	scalars := map[Key]jsonc.Scalar{
		KeyURL: keys.GitLab.URL, KeyProject: keys.GitLab.Project, KeyToken: keys.GitLab.Token, KeyRef: keys.GitLab.Ref,
		KeyPath: keys.GitLab.Path, KeyCAFile: keys.GitLab.CAFile, KeySpecsDir: keys.SpecsDir, KeySpecsRepo: keys.SpecsRepo,
		KeyOffline: keys.Offline, KeyLogLevel: keys.LogLevel,
		KeyHTTPToken: keys.HTTPToken, KeyHTTPPort: keys.HTTPPort, KeyCacheDir: keys.CacheDir,
	}
	for _, key := range Keys() {
		scalar := scalars[key]
		if scalar.Line == 0 {
			continue
		}
		v := value{key: key, text: scalar.Text, layer: fileLayer, origin: r.settings.File, line: scalar.Line}
		if scalar.IsBool && key != KeyOffline {
			r.fail(v, "is %s; make it text in double quotes, or remove it", scalar.Text)
			continue
		}
		r.add(v)
	}
}
