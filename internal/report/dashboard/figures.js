// The top of the page: headline figures and bars. Each count leads to the cases behind it.

/** @typedef {{status: string, label: string, count: number}} Share */

const STATUSES = ["passed", "written", "failed", "skipped", "disabled", "placeholder", "missing"];
const PARITY = { both: "on both", androidOnly: "Android only", iosOnly: "iOS only", neither: "on neither" };
const FLAGS = /** @type {const} */ (["failed", "stale", "waived"]);
const GROUPS_SHOWN = 6;

function showHeading() {
  const checked = report.checkedAt ? [{ label: "Checked", value: new Date(report.checkedAt).toUTCString() }] : [];
  fill(byId("facts"), [...report.facts, ...checked].map((f) => fact(f.label, f.value)));
  fill(byId("warnings"), report.warnings.map(warning));
}

/**
 * @param {string} label
 * @param {Child} value
 */
function fact(label, value) {
  return el("div", {}, el("dt", {}, label), el("dd", {}, value));
}

/** @param {string} text */
function warning(text) {
  return el("p", { class: "warning" }, el("b", {}, "Warning: "), text);
}

function showFigures() {
  const all = report.summary.all;
  const where = report.platforms.length > 1 ? "wherever they apply" : `on ${report.platforms[0].title}`;
  const ran = report.platforms.some(({ id }) => ["passed", "failed", "skipped"].some((status) => report.summary[id].statuses?.[status]));
  fill(byId("headline"),
    card("Covered", [percentText(all), el("small", {}, ` ${number(all.covered)} of ${number(all.total)}`)],
      all.total ? `cases have a real test ${where}` : "no case counts here",
      shares("", [share("covered", all.covered), share("uncovered", all.total - all.covered)]), flags("", all)),
    card("Verified", outOf(all.verified, all.total), ran ? "cases passed, and are not stale" : "no test results are in this report",
      shares("", depthShares(all))),
    report.parity && parityCard(report.parity));
  fill(byId("platforms"), report.platforms.map(platformCard));
}

/** @param {Record<string, number>} parity */
function parityCard(parity) {
  const parts = Object.entries(PARITY).map(([status, label]) => share(status, parity[status], label));
  const total = parts.reduce((sum, part) => sum + part.count, 0);
  return card("Parity", outOf(parity.both, total), "shared cases are covered on both", shares("", parts));
}

/** @param {Platform} platform */
function platformCard({ id, title }) {
  const f = report.summary[id];
  const parts = STATUSES.map((status) => share(status, f.statuses?.[status] ?? 0)).filter((part) => part.count);
  const asides = el("span", { class: "aside" },
    figureButton("link", { status: "unpinned", platform: id }, `${number(f.unpinned)} unpinned`),
    ` · ${counted(f.unlinkedTests ?? 0, "test")} with no marker`);
  return card(title, percentText(f), `${number(f.covered)} of ${number(f.total)} covered, ${number(f.verified)} verified`,
    shares(id, parts), flags(id, f, asides));
}

/**
 * @param {string} title
 * @param {Child | Child[]} figure
 * @param {string} caption
 * @param {...(Child | Child[])} rest
 */
function card(title, figure, caption, ...rest) {
  return el("article", { class: "card" },
    el("h2", {}, title), el("p", { class: "figure" }, figure), el("p", { class: "caption" }, caption), ...rest);
}

/** @param {Figures} f */
function percentText(f) {
  return f.percent === undefined ? "–" : `${f.percent.toFixed(1)}%`;
}

/**
 * @param {number} part
 * @param {number} total
 */
function outOf(part, total) {
  return [number(part), el("small", {}, ` of ${number(total)}`)];
}

/**
 * @param {string} status
 * @param {number} count
 * @returns {Share}
 */
function share(status, count, label = status) {
  return { status, label, count };
}

/** @param {Figures} f */
function depthShares(f) {
  return [share("verified", f.verified), share("unverified", f.covered - f.verified, "covered, not verified"), share("uncovered", f.total - f.covered)];
}

/**
 * A bar only repeats the words beside it, so screen readers pass it by.
 * @param {Share[]} parts
 */
function bar(parts) {
  return el("span", { class: "bar", "aria-hidden": "true" }, parts.filter((part) => part.count).map((part) => {
    const piece = el("i", { "data-tone": part.status, title: `${number(part.count)} ${part.label}` });
    piece.style.flexGrow = String(part.count);
    return piece;
  }));
}

/**
 * @param {string} platform Empty for all.
 * @param {Share[]} parts
 */
function shares(platform, parts) {
  return [bar(parts), el("p", { class: "legend" }, parts.map(({ status, label, count }) =>
    figureButton("entry", { status, platform }, el("i", { class: "swatch", "data-tone": status }), el("b", {}, number(count)), ` ${label}`)))];
}

/**
 * The counts that stand beside every percentage.
 * @param {string} platform Empty for all.
 * @param {Figures} f
 * @param {Child} [aside]
 */
function flags(platform, f, aside) {
  return el("p", { class: "flags" }, FLAGS.map((status) =>
    figureButton("", { status, platform }, badge(f[status] ? status : "none", `${number(f[status])} ${status}`))), aside);
}

/**
 * @param {string} className
 * @param {View} filters
 * @param {...Child} children
 */
function figureButton(className, filters, ...children) {
  return button(className, () => showOnly(filters), ...children);
}

function showScopeSwitch() {
  const choices = report.platforms.length > 1 ? [{ id: "", title: "All" }, ...report.platforms] : [];
  fill(byId("scope"), choices.map(({ id, title }) =>
    Object.assign(button("", () => changeView({ platform: id }), title), { value: id })));
}

function showBreakdowns() {
  for (const choice of byId("scope").querySelectorAll("button")) {
    choice.setAttribute("aria-pressed", String(choice.value === (view.platform ?? "")));
  }
  const container = byId("breakdowns");
  // Drawing them anew for any other change would fold the long lists and drop the focus.
  if (container.dataset.scope === scope()) return;
  container.dataset.scope = scope();
  fill(container, report.dimensions.filter((d) => d.key !== "testType").map(breakdownCard));
}

/** @param {Dimension} dimension */
function breakdownCard({ key, title, groups }) {
  /** @param {Group} group */
  const gaps = ({ summary }) => summary[scope()].total - summary[scope()].covered;
  const ranked = key !== "priority";
  const counting = groups.filter(({ summary }) => summary[scope()].total + summary[scope()].waived > 0);
  const ordered = ranked ? counting.sort((a, b) => gaps(b) - gaps(a)) : counting;
  return el("article", { class: "card" },
    el("h3", {}, `By ${title.toLowerCase()}`, ranked && el("span", { class: "aside" }, "most gaps first")),
    foldedList(ordered, GROUPS_SHOWN, (group) => groupBar(key, group)));
}

/**
 * @param {string} key The dimension's.
 * @param {Group} group
 */
function groupBar(key, { name, summary }) {
  const f = summary[scope()];
  return figureButton("group", { [key]: name, platform: view.platform ?? "" },
    el("span", { class: "name" }, name), el("b", {}, percentText(f)), bar(depthShares(f)),
    el("span", { class: "aside" }, `${number(f.covered)} of ${number(f.total)}`),
    el("span", { class: "aside counts" }, FLAGS.map((status) =>
      el("span", { "data-tone": f[status] ? status : "none" }, `${number(f[status])} ${status}`))));
}
