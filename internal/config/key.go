package config

import "strings"

// Key is a setting's name as the config file spells it.
type Key string

// The settings.
const (
	KeyURL       Key = "gitlab.url"
	KeyProject   Key = "gitlab.project"
	KeyToken     Key = "gitlab.token"
	KeyRef       Key = "gitlab.ref"
	KeyPath      Key = "gitlab.path"
	KeyCAFile    Key = "gitlab.caFile"
	KeySpecsDir  Key = "specsDir"
	KeySpecsRepo Key = "specsRepo"
	KeyOffline   Key = "offline"
	KeyLogLevel  Key = "logLevel"
	KeyHTTPToken Key = "httpToken"
	KeyHTTPPort  Key = "httpPort"
	KeyCacheDir  Key = "cacheDir"
	// KeyFile stands for the config file itself.
	KeyFile Key = "config"
)

// Keys lists every setting.
func Keys() []Key {
	return []Key{
		KeyFile, KeyURL, KeyProject, KeyToken, KeyRef, KeyPath, KeyCAFile,
		KeySpecsDir, KeySpecsRepo, KeyOffline, KeyLogLevel, KeyHTTPToken, KeyHTTPPort, KeyCacheDir,
	}
}

// Variable is the environment variable that sets key.
func (key Key) Variable() string {
	switch key {
	case KeyFile:
		return "CTC_CONFIG"
	case KeyCAFile:
		return "CTC_GITLAB_CA_FILE"
	case KeySpecsDir:
		return "CTC_SPECS_DIR"
	case KeySpecsRepo:
		return "CTC_SPECS_REPO"
	case KeyLogLevel:
		return "CTC_LOG_LEVEL"
	case KeyHTTPToken:
		return "CTC_HTTP_TOKEN"
	case KeyHTTPPort:
		return "CTC_HTTP_PORT"
	case KeyCacheDir:
		return "CTC_CACHE_DIR"
	default:
		return "CTC_" + strings.ToUpper(strings.ReplaceAll(string(key), ".", "_"))
	}
}

// IsSecret says whether the key's value is a token.
func (key Key) IsSecret() bool { return key == KeyToken || key == KeyHTTPToken }
