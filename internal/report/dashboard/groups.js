// Figures by group: an answer for each ticket, and bars for each team, feature and priority.

const TICKETS_SHOWN = 8;
const GROUPS_SHOWN = 6;

function showTickets() {
  const tickets = report.dimensions.find((d) => d.key === "requirement");
  if (!tickets) return;
  /** @type {(group: Group, ...statuses: string[]) => number} */
  const having = (group, ...statuses) => Math.max(...statuses.map((status) => countOf(subjectOf("all", group.figures), status)));
  const ranked = tickets.groups.map((group) =>
    ({ group, failed: having(group, "failed", "manualFailed", "unmatchedFailure"), inTheWay: having(group, "notReady") }));
  ranked.sort((a, b) => b.failed - a.failed || b.inTheWay - a.inTheWay || Number(b.group.ready ?? 0) - Number(a.group.ready ?? 0));
  fill(byId("ticket-list"), foldedList(ranked, TICKETS_SHOWN, ({ group }) => ticketRow(tickets, group)));
  byId("tickets").hidden = false;
}

/**
 * @param {Dimension} tickets
 * @param {Group} group
 */
function ticketRow(tickets, group) {
  const subject = subjectOf("all", group.figures, { requirement: group.name });
  const kinds = ["failed", "unmatchedFailure", "manualFailed", "stale", "flaky", noResultStatus(subject), "pending", "uncovered"];
  if (group.ready) kinds.push("manualPassed");
  const counts = countOf(subject, "counted") > 0;
  const decided = counts || present(subject, [...MANUAL.values()]).length > 0;
  const tracker = webLink("↗", group.url);
  tracker.setAttribute("aria-label", `Open ${group.name} in the tracker`);
  return el("div", { class: "ticket" },
    el("span", { class: "name" }, groupLink(tickets, group, subject), " ", tracker instanceof HTMLAnchorElement && tracker),
    el("span", {},
      decided ? badge(group.ready ? "passed" : "notReady", group.ready ? "Ready" : "Not ready") : badge("none", "Not counted")),
    bar(subject, PROGRESS),
    el("span", { class: "aside" }, counts && [...fraction(subject, "verified"), " verified"]),
    el("span", { class: "chips" },
      present(subject, [...kinds, "waived"]).map((status) => badgeFigure(subject, status))));
}

/**
 * A group's name leads to all its cases, counted or not.
 * @param {Dimension} dimension
 * @param {Group} group
 * @param {Subject} subject
 */
function groupLink(dimension, { name }, { filters }) {
  const link = el("a", { class: "group-link", href: `#${new URLSearchParams(filters)}` }, groupLabel(dimension, name));
  return onPlainClick(link, () => showOnly(filters));
}

function setUpScopeSwitch() {
  const choices = report.platforms.length > 1 ? [{ id: "", title: "All" }, ...report.platforms] : [];
  fill(byId("scope"), choices.map(({ id, title }) =>
    Object.assign(button("", () => inPlace(byId("scope"), () => changeView({ platform: id })), title), { value: id })));
}

/**
 * Keeps an element where it is on the screen, though the table above it changes its height.
 * @param {HTMLElement} element
 * @param {() => void} change
 */
function inPlace(element, change) {
  const before = element.getBoundingClientRect().top;
  change();
  scrollBy(0, element.getBoundingClientRect().top - before);
}

function showBreakdowns() {
  const container = byId("breakdowns");
  // Drawing them anew for any other change would fold the long lists and drop the focus.
  if (container.dataset.scope === scope()) return;
  container.dataset.scope = scope();
  for (const choice of byId("scope").querySelectorAll("button")) {
    choice.setAttribute("aria-pressed", String((choice.value || "all") === scope()));
  }
  fill(container, report.dimensions.filter((d) => d.charted).map(breakdownCard));
}

/** @param {Dimension} dimension */
function breakdownCard(dimension) {
  const ranked = dimension.key !== "priority";
  const entries = dimension.groups.filter((group) => group.figures)
    .map((group) => ({ group, subject: subjectOf(scope(), group.figures, { [dimension.key]: group.name }) }))
    .filter(({ subject }) => present(subject, ["counted", "waived"]).length > 0);
  if (ranked) entries.sort((a, b) => countOf(b.subject, "uncovered") - countOf(a.subject, "uncovered"));
  return el("article", { class: "card" },
    el("h3", {}, `By ${dimension.title.toLowerCase()}`, ranked && el("span", { class: "aside" }, "most gaps first")),
    foldedList(entries, GROUPS_SHOWN, ({ group, subject }) => el("div", { class: "group" },
      el("span", { class: "name" }, groupLink(dimension, group, subject)), percentFigure(subject), bar(subject, PROGRESS),
      el("span", { class: "aside" }, fraction(subject, "covered")),
      el("span", { class: "aside spaced" }, FLAGS.map((status) =>
        el("span", { "data-tone": countOf(subject, status) ? status : "none" }, figure(subject, status)))))));
}
