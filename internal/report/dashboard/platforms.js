// The cards of coverage: in all, and on each platform.

function showPlatforms() {
  const several = report.platforms.length > 1;
  fill(byId("platforms"), several && overallCard(), report.platforms.map(platformCard));
}

function overallCard() {
  const all = subjectOf("all");
  return coverageCard("All platforms", all, barWithLegend(all, PROGRESS), countOf(all, "shared") > 0 &&
    el("p", { class: "aside spaced" }, figure(all, "shared", (count) => `${count} meant for both:`),
      PARITY.map((status) => figure(all, status))));
}

/** @param {Platform} platform */
function platformCard({ id, title, unlinkedTests = 0 }) {
  const subject = subjectOf(id);
  const statuses = ["passed", noResultStatus(subject), "failed", "skipped", "disabled", "placeholder", "missing"];
  return coverageCard(title, subject, barWithLegend(subject, statuses), el("p", { class: "aside spaced" },
    present(subject, ["flaky", ...MANUAL.values(), "unpinned"]).map((status) => figure(subject, status)),
    unlinkedTests > 0 && note(`${counted(unlinkedTests, "test")} with no marker`)));
}

/**
 * @param {string} title
 * @param {Subject} subject
 * @param {Child[]} chart
 * @param {Child} more
 */
function coverageCard(title, subject, chart, more) {
  return el("article", { class: "card coverage" },
    el("header", {}, el("h2", {}, title), percentFigure(subject)),
    el("p", { class: "caption" }, fraction(subject, "covered"), " covered, ", figure(subject, "verified")),
    chart,
    el("p", { class: "chips" }, FLAGS.map((status) => badgeFigure(subject, status))),
    more);
}
