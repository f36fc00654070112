// What the reader has chosen. It lives in the address after the #, so that a view can be sent to someone.

/** @typedef {Record<string, string>} View Keys: the filters, "sort", "page" and "case". An absent key is the default. */

const FILTERS = ["q", "status", "platform", ...report.dimensions.map((d) => d.key)];

/** @type {View} */
let view = readView();

/** @returns {View} */
function readView() {
  const read = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const known = { status: statusChoices().map(([word]) => word), platform: report.platforms.map((p) => p.id) };
  for (const { key, groups } of report.dimensions) Object.assign(known, { [key]: groups.map((g) => g.name) });
  for (const [key, values] of Object.entries(known)) {
    if (read[key] && !values.includes(read[key])) read[key] = values.find((value) => loosely(value) === loosely(read[key])) ?? read[key];
  }
  if (!known.platform.includes(read.platform)) delete read.platform;
  return Object.fromEntries(Object.entries(read).filter(([, value]) => value));
}

/**
 * People type addresses too, so letter case, dashes and spaces matter no more than on the command line.
 * @param {string} value
 */
function loosely(value) {
  return fold(value).replace(/[-_\s]/g, "");
}

/**
 * Changes the view; an empty value drops its key. Unless a page or a case is named, paging starts again.
 * @param {View} change
 * @param {{replace?: boolean}} [options] replace leaves no step in the history, as suits typing.
 */
function changeView(change, { replace = false } = {}) {
  const restart = "case" in change ? {} : { page: "" };
  view = Object.fromEntries(Object.entries({ ...view, ...restart, ...change }).filter(([, value]) => value));
  try {
    history[replace ? "replaceState" : "pushState"](null, "", `#${new URLSearchParams(view)}`);
  } catch {
    // Sandboxed frames refuse, and so does Safari when asked too often. The page works without.
  }
  render();
}

/**
 * Goes to the cases that meet these filters and no others.
 * @param {View} filters
 */
function showOnly(filters) {
  changeView({ ...Object.fromEntries(FILTERS.map((key) => [key, ""])), ...filters });
  goToCases();
}

/** The platform that figures and statuses are for, or "all". */
function scope() {
  return view.platform ?? "all";
}

/** The cases that the view lets through, in its order. */
function matchingCases() {
  const terms = fold(view.q ?? "").split(/\s+/).filter(Boolean);
  const chosen = report.dimensions.map((d) => d.key).filter((key) => view[key]);
  const matching = cases.filter((c) =>
    (!view.status || c.verdict.is[scope()].includes(view.status)) &&
    chosen.every((key) => c.groups[key] === view[key]) &&
    terms.every((term) => c.words.includes(term)));
  return view.sort === "id" ? matching.sort((a, b) => a.order - b.order) : matching;
}
