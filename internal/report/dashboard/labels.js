// The page's words for the report's keys.

/** Each status filter, in the order of the menu: what it is called, and what it means. */
const STATUS_WORDS = new Map([
  ["notReady", ["in the way", "It keeps the release from being ready"]],
  ["failed", ["failed", "A test failed"]],
  ["unmatchedFailure", ["may have failed", "A failure that could be tied to no test may be this one's"]],
  ["stale", ["stale", "The spec changed after the test was pinned to it"]],
  ["flaky", ["flaky", "A test passed only on a retry"]],
  ["notRun", ["not run", "The test exists, but the results do not have it"]],
  ["written", ["with no result", "The test exists, but no result was given for it"]],
  ["manualFailed", ["manual failed", "Its latest manual run failed"]],
  ["pending", ["manual pending", "It is waiting for a manual run"]],
  ["manualPassed", ["manual passed", "Its latest manual run passed"]],
  ["uncovered", ["uncovered", "It has no working test on some platform"]],
  ["missing", ["missing", "No test carries its marker"]],
  ["skipped", ["skipped", "The test run skipped its tests"]],
  ["disabled", ["disabled", "Its tests never run"]],
  ["placeholder", ["unfinished", "Its test is only a skeleton"]],
  ["covered", ["covered", "It has a real, enabled test"]],
  ["unverified", ["covered, not verified", "It has a test that has not passed, or is stale"]],
  ["verified", ["verified", "Its tests passed, and are not stale"]],
  ["passed", ["passed", "A test passed, and none failed"]],
  ["unpinned", ["not pinned", "A change of the spec would go unnoticed"]],
  ["counted", ["counted", "It is part of the total"]],
  ["waived", ["waived", "A waiver takes it out of the total"]],
  ["n/a", ["not applicable", "It does not count on this platform"]],
  ["shared", ["meant for both", "It counts on both platforms"]],
  ["both", ["covered on both", "It counts on both platforms, and is covered on both"]],
  ["androidOnly", ["only on Android", "It counts on both platforms, and is covered only on Android"]],
  ["iosOnly", ["only on iOS", "It counts on both platforms, and is covered only on iOS"]],
  ["neither", ["on neither", "It counts on both platforms, and is covered on neither"]],
]);

const PARITY = ["both", "androidOnly", "iosOnly", "neither"];

/** The status filter for each outcome of a manual run. */
const MANUAL = new Map([["failed", "manualFailed"], ["pending", "pending"], ["passed", "manualPassed"]]);

/** @param {string} status */
function statusLabel(status) {
  return STATUS_WORDS.get(status)?.[0] ?? status;
}

/** @param {string} status */
function statusMeaning(status) {
  return STATUS_WORDS.get(status)?.[1] ?? "";
}

/** @param {string} status */
function statusBadge(status) {
  return Object.assign(badge(status, statusLabel(status).replace(/^with /, "")), { title: statusMeaning(status) });
}

/** @param {Cell} cell */
function cellBadges({ status, manual, notRun, stale, flaky, unmatchedFailure }) {
  const first = MANUAL.get(manual ?? "") ?? (notRun ? "notRun" : status);
  const marks = Object.entries({ unmatchedFailure, stale, flaky }).filter(([, isSet]) => isSet).map(([word]) => word);
  return [first, ...marks].map(statusBadge);
}

/**
 * @param {Dimension} dimension
 * @param {string} name
 */
function groupLabel({ title }, name) {
  return name === "none" ? `No ${title.toLowerCase()}` : name;
}

/** @param {string} text */
function capitalized(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
