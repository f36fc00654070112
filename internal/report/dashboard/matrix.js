// The table of cases, with its filters. Only one page of rows is ever in the document, except to print.

const PAGE_SIZE = 50;

/** @type {Map<string, HTMLInputElement | HTMLSelectElement>} The control of each key of the view. */
const controls = new Map();

function setUpMatrix() {
  const search = /** @type {HTMLInputElement} */ (byId("search"));
  search.addEventListener("input", () => changeView({ q: search.value }, { replace: true }));
  controls.set("q", search);
  addSelect("status", "Status", "Any", statusChoices());
  if (report.platforms.length > 1) addSelect("platform", "Status on", "All", report.platforms.map((p) => [p.id, p.title]));
  for (const { key, title, groups } of report.dimensions) addSelect(key, title, "Any", groups.map((g) => [g.name, g.name]));
  addSelect("sort", "Order", "Gaps first", [["id", "By id"]]);

  const titles = ["Case", "Priority", "Team", "Feature", ...report.platforms.map((p) => p.title)];
  fill(byId("columns"), titles.map((title) => el("th", { scope: "col" }, title)));
  byId("clear").addEventListener("click", () => showOnly({}));
  byId("previous").addEventListener("click", () => turnPage(-1));
  byId("next").addEventListener("click", () => turnPage(1));
  addEventListener("beforeprint", () => fill(byId("rows"), matchingCases().map(caseRow)));
  addEventListener("afterprint", showMatrix);
}

/** @returns {string[][]} */
function statusChoices() {
  const words = ["uncovered", "covered", "verified", "unverified", "stale", "unpinned", ...STATUSES, "waived", "n/a"];
  const parity = report.parity ? Object.entries(PARITY) : [];
  return [...words.map((word) => [word, word]), ...parity.map(([word, label]) => [word, `covered ${label}`])];
}

/**
 * @param {string} key
 * @param {string} title
 * @param {string} unset What no choice is called.
 * @param {string[][]} choices Each a value and its label.
 */
function addSelect(key, title, unset, choices) {
  const select = el("select", { name: key }, [["", unset], ...choices].map(([value, label]) => el("option", { value }, label)));
  select.addEventListener("change", () => changeView({ [key]: select.value }));
  controls.set(key, select);
  byId("filters").append(el("label", {}, title, select));
}

function showMatrix() {
  for (const [key, control] of controls) {
    if (control.value !== (view[key] ?? "")) control.value = view[key] ?? "";
    control.classList.toggle("set", key in view);
  }
  const matching = matchingCases();
  const page = currentPage(matching.length);
  const start = (page - 1) * PAGE_SIZE;
  const shown = matching.slice(start, start + PAGE_SIZE);
  const filters = FILTERS.filter((key) => key in view).map((key) => ` · ${key === "q" ? "search" : key}: ${view[key]}`);
  fill(byId("rows"), shown.map(caseRow));
  fill(byId("count"), filters.length ? `${number(matching.length)} of ` : "", counted(cases.length, "case"), filters);
  fill(byId("range"), `${number(start + 1)}–${number(start + shown.length)} of ${number(matching.length)}`);
  byId("clear").hidden = filters.length === 0;
  byId("no-rows").hidden = matching.length > 0;
  byId("pager").hidden = matching.length <= PAGE_SIZE;
  byId("previous").toggleAttribute("disabled", page === 1);
  byId("next").toggleAttribute("disabled", start + PAGE_SIZE >= matching.length);
}

/** @param {number} total */
function currentPage(total) {
  return Math.max(1, Math.min(Number.parseInt(view.page, 10) || 1, Math.ceil(total / PAGE_SIZE)));
}

/** @param {number} step */
function turnPage(step) {
  changeView({ page: String(currentPage(matchingCases().length) + step) });
  goToCases();
}

/** @param {Case} c */
function caseRow(c) {
  const row = el("tr", { "data-id": c.id },
    el("th", { scope: "row" }, el("button", { type: "button", "aria-haspopup": "dialog" },
      el("span", { class: "description" }, c.description), el("code", {}, c.id))),
    ["priority", "team", "feature"].map((key) => el("td", { class: "detail" }, c.groups[key])),
    report.platforms.map((p) => el("td", { class: "status", "data-platform": p.title }, cellBadges(c.verdict.cells[p.id]))));
  row.addEventListener("click", () => changeView({ case: c.id }));
  return row;
}

function goToCases() {
  goTo("cases-title");
}

/** @param {string} id */
function focusRow(id) {
  byId("rows").querySelector(`[data-id="${CSS.escape(id)}"]`)?.querySelector("button")?.focus();
}
