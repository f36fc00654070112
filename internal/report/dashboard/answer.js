// The top of the page: whether the release is ready, what stands in the way, and what was tested.

const GATE_REASONS_SHOWN = 3;

function showAnswer() {
  const { ready, incomplete = [], obstacles = [], warnings = [], gate, tested } = report.answer;
  const title = ready ? "Ready to release" : "Not ready to release";
  document.title = `${title} · ${document.title}`;
  byId("answer").dataset.tone = ready ? "passed" : "failed";
  fill(byId("verdict"), el("i", { class: "sign", "aria-hidden": "true" }),
    el("div", {}, el("h1", { id: "answer-title" }, title), el("p", {}, answerSummary())));
  fill(byId("reasons"),
    incomplete.map((reason) => el("p", { class: "warning" }, el("b", {}, `${capitalized(reason)},`), " so nothing can be called ready.")),
    warnings.map(warning),
    obstacles.length > 0 && el("ul", { id: "obstacles", class: "bare", "aria-label": "What needs attention" }, obstacles.map(obstacleRow)),
    obstacles.length > 1 && el("p", { class: "aside overlap" }, "A case can be in several of these rows."),
    ready && obstacles.length === 0 && el("p", { class: "all-clear" }, "Nothing failed, is stale, is waiting for a run or lacks a test."),
    gate && gatePart(gate));
  fill(byId("tested"), tested.map(({ label, value, url, detail }) =>
    testedEntry(label, webLink(value, url), detail && el("small", {}, prose(detail)))));
}

function answerSummary() {
  const all = subjectOf("all");
  const inTheWay = countOf(all, "notReady");
  const cause = inTheWay === 1 ? "case stands" : "cases stand";
  return [
    inTheWay > 0 && el("span", {}, figure(all, "notReady", (count) => el("b", {}, `${count} ${cause} in the way`)), ". "),
    countOf(all, "counted") > 0 && el("span", {}, fraction(all, "verified"), " automated cases are verified. "),
    countOf(all, "waived") > 0 && el("span", {}, figure(all, "waived"), "."),
  ];
}

/** @param {Obstacle} obstacle */
function obstacleRow({ condition, cases: count, urgent, title, example }) {
  const priority = report.answer.urgentGroup ?? "";
  const mostUrgent = cases[example];
  return el("li", { "data-tone": condition },
    figureLink(count, { status: condition }, el("i", { class: "sign", "aria-hidden": "true" }), el("b", {}, number(count)), " ",
      el("span", {}, title, condition === "flaky" && el("small", {}, " (does not block)"))),
    el("span", { class: "urgent" },
      urgent > 0 && figureLink(urgent, { status: condition, priority }, badge("urgent", `${number(urgent)} ${priority}`))),
    el("span", { class: "example" }, caseLink(mostUrgent), count > 1 && el("small", {}, " · and others")));
}

/** @param {Case} c */
function caseLink(c) {
  const link = el("a", { class: "case-link", href: `#${new URLSearchParams({ case: c.id })}`, title: c.id }, prose(c.description || c.id));
  return onPlainClick(link, () => changeView({ case: c.id }));
}

/** @param {Gate} gate */
function gatePart({ passed, verdict, reasons = [] }) {
  return el("div", { id: "gate", "data-tone": passed ? "passed" : "failed" },
    el("h2", {}, verdict), foldedList(reasons, GATE_REASONS_SHOWN, (reason) => el("span", {}, prose(reason))));
}

/**
 * @param {string} label
 * @param {...Child} value
 */
function testedEntry(label, ...value) {
  return el("div", {}, el("dt", {}, label), el("dd", {}, value));
}
