package setup

import (
	"context"
	"os"
	"strings"
	"time"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/specstore"
)

// checkStorage checks, and with Fix fixes, what ctc-mcp keeps on disk. It says whether the cache holds a sound copy.
func (d *doctor) checkStorage(ctx context.Context) (cached bool) {
	specs := specstore.New(d.settings, nil)
	defer specs.Close()
	before := specs.Inspect()
	exposedBefore, after := d.exposed(before), before
	var repairErr error
	if d.Fix {
		if d.configIsExposed() {
			// A failure shows below, as a file that is still exposed.
			_ = os.Chmod(d.settings.File, ownerOnly)
		}
		repairErr = specs.Repair(ctx)
		after = specs.Inspect()
	}
	d.reportPermissions(exposedBefore, d.exposed(after))
	d.reportCache(before, after, repairErr)
	return after.HasCopy && len(after.Damaged) == 0
}

func (d *doctor) exposed(cache specstore.CacheState) (paths []string) {
	if d.configIsExposed() {
		paths = append(paths, d.settings.File)
	}
	if len(cache.Exposed) > 0 {
		paths = append(paths, "the cache in "+cache.Dir)
	}
	return paths
}

// configIsExposed says whether others may read a token in the config file, or anyone may point it at their own host.
func (d *doctor) configIsExposed() bool {
	const anyoneWrites, othersHaveRights = 0o002, 0o077
	info, err := os.Stat(d.settings.File)
	if err != nil || !info.Mode().IsRegular() || info.Mode()&othersHaveRights == 0 || d.machine.OS == "windows" {
		return false
	}
	file, err := openDraft(d.settings.File)
	return info.Mode()&anyoneWrites != 0 || err == nil && configDraft{file}.holdsSecret()
}

func (d *doctor) reportPermissions(before, after []string) {
	const name = "permissions"
	switch {
	case d.machine.OS == "windows":
		d.skip(name, "on Windows, files in your profile are private by inheritance")
	case len(after) > 0 && d.Fix:
		d.fail(name, "Other users have rights to %s, and that could not be changed. Ask the owner to run chmod go-rwx.",
			strings.Join(after, " and "))
	case len(after) > 0:
		d.fail(name, "Other users have rights to %s. Run `ctc-mcp doctor --fix`.", strings.Join(after, " and "))
	case len(before) > 0:
		d.fixed(name, "Made %s private.", strings.Join(before, " and "))
	default:
		d.pass(name, "No other user can read a token in the config file, or the cache.")
	}
}

func (d *doctor) reportCache(before, after specstore.CacheState, repairErr error) {
	const name = "cache"
	switch damaged := strings.Join(after.Damaged, ", "); {
	case d.settings.Demo:
		d.skip(name, "the sample specs need none")
	case !d.settings.HasSource():
		d.skip(name, "it depends on the source")
	case after.Dir == "":
		d.warn(name, "There is no home folder, so the specs are read again at every start. Set CTC_CACHE_DIR.")
	case damaged != "" && repairErr != nil:
		d.fail(name, "Damaged in %s: %s. It could not be fixed: %v", after.Dir, damaged, repairErr)
	case damaged != "":
		d.fail(name, "Damaged in %s: %s. Run `ctc-mcp doctor --fix`, or delete the folder, which is always safe.", after.Dir, damaged)
	case after.Unwritable != nil:
		d.fail(name, "Nothing can be stored in %s: %v. Make it writable, or set CTC_CACHE_DIR to another folder.", after.Dir,
			problem.Cause(after.Unwritable))
	case len(before.Damaged) > 0:
		d.fixed(name, "Repaired %s in %s.", strings.Join(before.Damaged, ", "), after.Dir)
	case after.HasCopy:
		d.pass(name, "%s holds an undamaged copy with %s, last confirmed %s.", after.Dir, english.Count(after.Cases, "test case"),
			after.CheckedAt.Local().Format(time.DateTime))
	case d.settings.Offline && d.settings.IsRemote():
		d.warn(name, "There is no copy yet, and offline there can be none. Run `ctc-mcp sync` once while online.")
	default:
		d.pass(name, "There is no copy yet. The first call will make one.")
	}
}
