#!/usr/bin/env node
// Starts the ctc-mcp binary that npm installed for this platform, and stands in for it:
// signals go to it, and its exit status comes back. stdout is the binary's alone.
"use strict";

const { spawn } = require("node:child_process");
const { constants } = require("node:os");

/** @type {{name: string, version: string, optionalDependencies: Record<string, string>}} */
const manifest = require("../package.json");

/** @type {NodeJS.Signals[]} */
const SIGNALS = ["SIGTERM", "SIGINT", "SIGHUP"];
const WINDOWS = process.platform === "win32";

/**
 * Ends with the status that ctc-mcp itself uses for a bad set-up.
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(`ctc-mcp: ${message}`);
  process.exit(2);
}

/** @returns {string} the path of the binary */
function findBinary() {
  const platform = `${process.platform}-${process.arch}`;
  const name = `${manifest.name}-${platform}`;
  if (!(name in manifest.optionalDependencies)) {
    const built = Object.keys(manifest.optionalDependencies).map((other) => other.slice(manifest.name.length + 1));
    fail(`This release has no binary for ${platform}, only for ${built.join(", ")}. Build one from the source with Go.`);
  }
  try {
    return require.resolve(`${name}/bin/ctc-mcp${WINDOWS ? ".exe" : ""}`);
  } catch {
    fail(
      `The package ${name}@${manifest.version}, which holds the binary for this platform, is not installed. ` +
        `Install ${manifest.name} again on this machine, without --omit=optional or --no-optional, from a registry that has both.`,
    );
  }
}

/**
 * Ends the way that the binary did.
 * @param {number | null} code
 * @param {NodeJS.Signals | null} signal
 */
function follow(code, signal) {
  if (signal === null) {
    process.exit(code);
  }
  // Node has its own uses for some signals, so the others get the status that a shell would give.
  process.exitCode = 128 + constants.signals[signal];
  if (!WINDOWS && (SIGNALS.includes(signal) || signal === "SIGKILL")) {
    process.removeAllListeners(signal);
    process.kill(process.pid, signal);
  }
}

const binary = findBinary();

// Listening first leaves no moment at which a signal would end the launcher and not the binary.
for (const signal of SIGNALS) {
  process.on(signal, () => {
    // A Windows console signals the binary too, and kill() there would cut its clean exit short.
    if (!WINDOWS) {
      child.kill(signal);
    }
  });
}

const child = spawn(binary, process.argv.slice(2), { stdio: "inherit" });
child.on("error", (error) => fail(`Cannot start the binary: ${error.message}. Install ${manifest.name} again, in a folder from which programs may run.`));
child.on("exit", follow);
