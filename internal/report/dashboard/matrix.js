// The table of cases, with its filters. Only one page of rows is ever in the document, except to print.

const PAGE_SIZE = 40;
const LONG_MENU = 100;

/** @type {Map<string, {title: string, menu: HTMLSelectElement, labels: Map<string, string>}>} The menu of each key of the view. */
const menus = new Map();
const searchBox = /** @type {HTMLInputElement} */ (byId("search"));

/** The dimensions that have a column. */
const columns = ["priority", "team", "feature"].flatMap((key) => report.dimensions.filter((d) => d.key === key));

function setUpMatrix() {
  searchBox.addEventListener("input", () => changeView({ q: searchBox.value }, { typed: true }));
  addMenu("status", "Status", "Any", statusChoices().map((word) => [word, capitalized(statusLabel(word))]));
  if (report.platforms.length > 1) addMenu("platform", "Platform", "All", report.platforms.map((p) => [p.id, p.title]));
  for (const d of report.dimensions) addMenu(d.key, d.title, "Any", d.groups.map((g) => [g.name, groupLabel(d, g.name)]));
  addMenu("sort", "Order", "Gaps first", [["id", "By id"]]);

  const titles = ["Case", ...[...columns, ...report.platforms].map(({ title }) => title)];
  fill(byId("columns"), titles.map((title) => el("th", { scope: "col" }, title)));
  byId("clear").addEventListener("click", () => showOnly({}));
  byId("previous").addEventListener("click", () => turnPage(-1));
  byId("next").addEventListener("click", () => turnPage(1));
  byId("rows").addEventListener("keydown", moveBetweenRows);
}

function statusChoices() {
  return [...STATUS_WORDS.keys()].filter((word) => report.platforms.length > 1 || ![...PARITY, "shared"].includes(word));
}

/**
 * @param {string} key
 * @param {string} title
 * @param {string} unset What no choice is called.
 * @param {[string, string][]} choices Each a value and its label.
 */
function addMenu(key, title, unset, choices) {
  const labels = new Map([["", unset], ...choices]);
  const menu = el("select", { name: key }, new Option(unset, ""));
  const addChoices = () => {
    if (menu.length >= labels.size) return;
    fill(menu, [...labels].map(([value, label]) => new Option(label, value)));
    showFilters();
  };
  // Thousands of tickets would hold up the page, so a long menu is filled when the reader comes to it.
  if (labels.size > LONG_MENU) for (const event of ["pointerdown", "focus"]) menu.addEventListener(event, addChoices);
  else addChoices();
  menu.addEventListener("change", () => changeView({ [key]: menu.value }));
  menus.set(key, { title, menu, labels });
  byId("filters").append(el("label", {}, title, menu));
}

/** Sets the controls to the view, and puts each filter in words. */
function showFilters() {
  if (searchBox.value !== (view.q ?? "")) searchBox.value = view.q ?? "";
  const phrases = view.q ? [`search: ${view.q}`] : [];
  for (const [key, { title, menu, labels }] of menus) {
    const value = view[key] ?? "";
    // An address may name several statuses, or a value that no case has.
    const label = labels.get(value) ?? (key === "status" ? value.split(",").map(statusLabel).join(" or ") : value);
    if (menu.value !== value) menu.value = value;
    if (menu.selectedIndex < 0) menu.add(new Option(label, value, false, true));
    menu.classList.toggle("set", value !== "");
    if (value && key !== "sort") phrases.push(`${title.toLowerCase()}: ${label}`);
  }
  return phrases;
}

function showMatrix() {
  const filters = showFilters();
  const matching = matchingCases();
  const start = (currentPage(matching.length) - 1) * PAGE_SIZE;
  showRows(matching.slice(start, start + PAGE_SIZE));
  fill(byId("count"), filters.length > 0 && `${number(matching.length)} of `, [counted(cases.length, "case"), ...filters].join(" · "));
  fill(byId("range"), `${number(start + 1)}–${number(start + byId("rows").childElementCount)} of ${number(matching.length)}`);
  fill(byId("unknown"), unknownChoices.map((choice) => warning(`The address asks for the ${choice}, which this report does not have.`)));
  byId("clear").hidden = filters.length === 0;
  byId("no-rows").hidden = matching.length > 0;
  byId("pager").hidden = matching.length <= PAGE_SIZE;
  // A disabled button would drop the focus.
  byId("previous").setAttribute("aria-disabled", String(start === 0));
  byId("next").setAttribute("aria-disabled", String(start + PAGE_SIZE >= matching.length));
}

/**
 * Rows that stay are left alone, which is quicker, and keeps the focus.
 * @param {Case[]} list
 */
function showRows(list) {
  const body = byId("rows");
  /** @type {Set<Element>} */
  const rows = new Set(list.map((c) => (c.row ??= caseRow(c))));
  for (const row of [...body.children]) if (!rows.has(row)) row.remove();
  let next = body.firstChild;
  for (const row of rows) {
    if (row === next) next = row.nextSibling;
    else body.insertBefore(row, next);
  }
}

/** @param {number} total */
function currentPage(total, step = 0) {
  /** @param {number} page */
  const within = (page) => Math.max(1, Math.min(page, Math.ceil(total / PAGE_SIZE)));
  return within(within(Number.parseInt(view.page, 10) || 1) + step);
}

/**
 * The focus stays on the pager, which stays on the screen. It says whether there was such a page.
 * @param {number} step
 */
function turnPage(step) {
  const total = matchingCases().length;
  if (currentPage(total, step) === currentPage(total)) return false;
  changeView({ page: String(currentPage(total, step)) });
  byId("matrix").scrollIntoView();
  return true;
}

/**
 * The arrow keys go on over the end of a page.
 * @param {KeyboardEvent} event
 */
function moveBetweenRows(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const row = /** @type {HTMLElement} */ (event.target).closest("tr");
  if (!step || !row) return;
  event.preventDefault();
  let next = step > 0 ? row.nextElementSibling : row.previousElementSibling;
  if (!next && turnPage(step)) next = step > 0 ? byId("rows").firstElementChild : byId("rows").lastElementChild;
  next?.querySelector("button")?.focus();
}

/** @param {Case} c */
function caseRow(c) {
  const row = el("tr", { "data-id": c.id },
    el("th", { scope: "row" }, el("button", { type: "button", "aria-haspopup": "dialog" },
      el("span", { class: "description" }, prose(c.description)), el("code", {}, c.id))),
    columns.map(({ key }) => el("td", { class: "detail" }, c.groups[key] !== "none" && c.groups[key])),
    report.platforms.map((p) => el("td", { class: "status", "data-platform": p.title }, cellBadges(c.verdict.cells[p.id]))));
  row.addEventListener("click", (event) => {
    // Selecting text with the mouse ends in a click too. A key's click has no detail.
    const selection = getSelection();
    if (event.detail === 0 || !selection?.toString() || !row.contains(selection.anchorNode)) changeView({ case: c.id });
  });
  return row;
}

function goToCases() {
  goTo("cases-title");
}

/** @param {Case | undefined} c */
function focusRow(c) {
  c?.row?.querySelector("button")?.focus();
}
