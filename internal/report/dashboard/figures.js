// Counts, percentages and bars. Each is a link to the cases that it counts.

/**
 * @typedef {object} Subject Some cases that figures are about.
 * @property {Tally} tally
 * @property {View} filters Those that lead to them.
 */

/** The parts of a bar that is not about one platform's statuses. */
const PROGRESS = ["verified", "unverified", "uncovered"];

/** The counts that stand beside every percentage. */
const FLAGS = ["failed", "stale", "waived"];

/**
 * @param {string} scopeName
 * @param {Record<string, number>} [figures] A group's, else the whole report's.
 * @param {View} [filters] Those that lead to the group.
 * @returns {Subject}
 */
function subjectOf(scopeName, figures = report.figures, filters = {}) {
  return { tally: report.tallies[figures[scopeName]], filters: scopeName === "all" ? filters : { ...filters, platform: scopeName } };
}

/**
 * @param {Subject} subject
 * @param {string} status
 */
function countOf({ tally }, status) {
  return tally.counts[status] ?? 0;
}

/**
 * Every figure on the page is made here. A zero has nowhere to lead.
 * @param {number} count
 * @param {View} filters
 * @param {...(Child | Child[])} children
 */
function figureLink(count, filters, ...children) {
  const address = String(new URLSearchParams(filters));
  const link = el("a", { class: "figure", "data-count": String(count), "data-view": address }, ...children);
  if (count === 0) return link;
  link.href = `#${address}`;
  return onPlainClick(link, () => showOnly(filters));
}

/**
 * @param {Subject} subject
 * @param {string} status
 * @param {(count: string) => Child | Child[]} [render]
 */
function figure(subject, status, render = (count) => `${count} ${statusLabel(status)}`) {
  const count = countOf(subject, status);
  return Object.assign(figureLink(count, { ...subject.filters, status }, render(number(count))), { title: statusMeaning(status) });
}

/**
 * A number that counts something other than this report's cases, and so has none to lead to.
 * @param {string} text
 */
function note(text) {
  return el("span", { class: "note" }, text);
}

/** @param {Subject} subject */
function percentFigure(subject) {
  const { percent } = subject.tally;
  return el("b", { class: "percent" }, percent === undefined ? "–" : figure(subject, "covered", () => `${percent.toFixed(1)}%`));
}

/**
 * Such as "18 of 36".
 * @param {Subject} subject
 * @param {string} part
 */
function fraction(subject, part, whole = "counted") {
  return [figure(subject, part, String), " of ", figure(subject, whole, String)];
}

/**
 * @param {Subject} subject
 * @param {string} status
 */
function badgeFigure(subject, status) {
  return figure(subject, status, (count) => badge(countOf(subject, status) ? status : "none", `${count} ${statusLabel(status)}`));
}

/**
 * @param {Subject} subject
 * @param {string[]} statuses
 */
function present(subject, statuses) {
  return statuses.filter((status) => countOf(subject, status) > 0);
}

/**
 * The keyboard and screen readers pass a bar by: the figures beside it and the filters lead to the same cases.
 * @param {Subject} subject
 * @param {string[]} statuses
 */
function bar(subject, statuses) {
  return el("span", { class: "bar", "aria-hidden": "true" }, present(subject, statuses).map((status) => {
    const piece = figure(subject, status, () => undefined);
    Object.assign(piece, { tabIndex: -1, title: `${number(countOf(subject, status))} ${statusLabel(status)}` });
    piece.dataset.tone = status;
    piece.style.flexGrow = String(countOf(subject, status));
    return piece;
  }));
}

/**
 * @param {Subject} subject
 * @param {string[]} statuses
 */
function barWithLegend(subject, statuses) {
  const entries = present(subject, statuses).map((status) => figure(subject, status, (count) =>
    [el("i", { class: "swatch", "data-tone": status }), el("b", {}, count), ` ${statusLabel(status)}`]));
  return [bar(subject, statuses), el("p", { class: "legend" }, entries)];
}

/**
 * Where there are results, a test with none was not run.
 * @param {Subject} subject
 */
function noResultStatus(subject) {
  return countOf(subject, "notRun") === countOf(subject, "written") ? "notRun" : "written";
}
