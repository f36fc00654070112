// What the reader has chosen. It lives in the address after the #, so that a view can be sent to someone.

/** @typedef {Record<string, string>} View Keys: the filters, "sort", "page" and "case". An absent key is the default. */

const FILTERS = ["q", "status", "platform", ...report.dimensions.map((d) => d.key)];

/** @type {View} */
let view = {};

/** @type {string[]} What the address asks for that this report does not have, such as: team "Maps". */
let unknownChoices = [];

/** Whether the last change was a keystroke in the search box. */
let isTyping = false;

/** Takes the view from the address. A value that the report lacks matches no case; a platform or a filter that it lacks is left out. */
function readView() {
  view = {};
  unknownChoices = [];
  isTyping = false;
  /** @type {(title: string, typed: string, values: string[]) => string | undefined} */
  const choose = (title, typed, values) => {
    const found = values.includes(typed) ? typed : values.find((value) => loosely(value) === loosely(typed));
    if (!found) unknownChoices.push(`${title.toLowerCase()} “${typed}”`);
    return found;
  };
  for (const [key, typed] of new URLSearchParams(location.hash.slice(1))) {
    if (!typed) continue;
    const dimension = report.dimensions.find((d) => d.key === key);
    if (dimension) {
      view[key] = choose(dimension.title, typed, dimension.groups.map((g) => g.name)) ?? typed;
    } else if (key === "status") {
      view.status = typed.split(",").map((word) => choose(key, word, statusChoices()) ?? word).join(",");
    } else if (key === "platform") {
      const platform = choose(key, typed, report.platforms.map((p) => p.id));
      if (platform) view.platform = platform;
    } else if (["q", "sort", "page", "case"].includes(key)) {
      view[key] = typed;
    } else {
      unknownChoices.push(`filter “${key}”`);
    }
  }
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
 * @param {{typed?: boolean}} [options] A run of typed changes is one step in the history.
 */
function changeView(change, { typed = false } = {}) {
  const restart = "case" in change ? {} : { page: "" };
  view = Object.fromEntries(Object.entries({ ...view, ...restart, ...change }).filter(([, value]) => value));
  unknownChoices = [];
  writeAddress(typed && isTyping ? "replaceState" : "pushState");
  isTyping = typed;
  render();
}

/** @param {"pushState" | "replaceState"} method */
function writeAddress(method) {
  try {
    history[method](null, "", `#${new URLSearchParams(view)}`);
  } catch {
    // Sandboxed frames refuse, and so does Safari when asked too often. The page works without.
  }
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
  let places = view.sort === "id" ? [...cases.keys()] : report.orders[scope()];
  for (const { key, groups } of report.dimensions.filter((d) => view[d.key])) {
    const members = new Set(groups.find((g) => g.name === view[key])?.members);
    places = places.filter((place) => members.has(place));
  }
  const statuses = view.status?.split(",");
  const verdicts = new Set(report.verdicts.filter(({ is }) => statuses?.some((status) => is[scope()].includes(status)) ?? true));
  const terms = searchTerms(view.q ?? "");
  return places.map((place) => cases[place])
    .filter((c) => verdicts.has(c.verdict) && terms.every((term) => (c.words ??= searchText(c)).includes(term)));
}
