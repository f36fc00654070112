// Package config resolves the settings once, into a plain value that knows where each came from.
package config

import "log/slog"

// Settings is everything that the user has set. At most one source is chosen:
// Demo, a SpecsDir, a SpecsRepo (with GitLab.Ref and GitLab.Path), or a GitLab.Project.
type Settings struct {
	GitLab    GitLab
	SpecsDir  string
	SpecsRepo Repo
	Demo      bool
	Offline   bool
	LogLevel  slog.Level
	HTTPToken Secret
	// HTTPPort is the port that init gave to clients that need HTTP, or 0.
	HTTPPort int
	// File is where the config file is or would be. CacheDir is empty when there is no home to put it in.
	File, CacheDir string
	// Origins says where each value came from, to follow "from": "CTC_GITLAB_TOKEN", "--ref", the file's path.
	Origins map[Key]string
	// Transient marks the values that were given for this run alone, which a server started by an editor would lack.
	Transient map[Key]bool
	// Ignored says, in a sentence, why a value that was set is not used.
	Ignored map[Key]string
	// Warnings name likely mistakes in the settings, such as an unknown key.
	Warnings []string
}

// HasSource says whether there are specs to serve.
func (s Settings) HasSource() bool { return s.Demo || s.SpecsDir != "" || s.IsRemote() }

// IsRemote says whether the specs are fetched, from GitLab or a git remote.
func (s Settings) IsRemote() bool { return s.GitLab.Project != "" || s.SpecsRepo.Address != "" }

// GitLab says where the specs are.
type GitLab struct {
	// URL is the instance, with a scheme and no trailing slash.
	URL string
	// URLIsGuessed says that URL is only the host of a pasted project address, so the first
	// segments of Project may really be the instance's sub-path.
	URLIsGuessed bool
	// Project is "group/name" or a number.
	Project string
	Token   Secret
	// JobToken says that Token is a CI job's, which has its own header and opens fewer routes.
	JobToken bool
	// TokenWithheld says that the config file has a token, but for another host.
	TokenWithheld bool
	// Ref is empty for the default branch. Path has no slash at either end, and is empty for the whole project.
	Ref, Path string
	CAFile    string
}

// Flags are the settings given on the command line.
type Flags struct {
	ConfigFile, SpecsDir, Ref string
	// Online is --offline=false, which unlike no flag beats the other settings.
	Demo, Offline, Online bool
	// URL and Project are flags of init alone. Answers are what was typed at its prompts, and beat all else.
	URL, Project string
	Answers      map[Key]string
}
