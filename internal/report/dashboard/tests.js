// A case on one platform, in the dialog: its tests, what is wrong, and what to do about it.

/**
 * @param {Case} c
 * @param {Platform} platform
 */
function platformPart(c, platform) {
  const cell = c.verdict.cells[platform.id];
  const advice = adviceFor(c, cell, platform);
  return el("section", {},
    el("h3", {}, platform.title, cellBadges(cell)),
    advice && el("p", { class: "caption advice" }, advice),
    (c.tests ?? []).filter((test) => test.platform === platform.id).map((test) => testPart(c, test)));
}

/**
 * @param {Case} c
 * @param {Cell} cell
 * @param {Platform} platform
 * @returns {Child | Child[]}
 */
function adviceFor(c, cell, platform) {
  const note = c.notes?.[platform.id] ?? "";
  if (cell.manual) return cell.manual === "pending" ? `${note} Run it, and record the outcome in the checklist.` : note;
  switch (cell.status) {
    case "missing":
      return ["No test covers it. For a skeleton: ", command(`template ${shellWord(c.id)} --platform ${platform.id}`)];
    case "waived":
      return `Not counted. The waiver says: ${note}`;
    case "n/a":
      return c.spec && `Not counted: ${whyNotApplicable(c.spec, c.groups.team, platform)}.`;
    case "written":
      return [`${statusMeaning(cell.notRun ? "notRun" : "written")}. For the command that runs it: `,
        command(`select --id ${shellWord(c.id)} --platform ${platform.id}`)];
    case "skipped":
    case "disabled":
    case "placeholder":
      return `${statusMeaning(cell.status)}, so the case is not covered.`;
    default:
      return undefined;
  }
}

/**
 * @param {Spec} spec
 * @param {string} team
 * @param {Platform} platform
 */
function whyNotApplicable({ status = "", platforms }, team, { id, title }) {
  if (platforms?.length && !platforms.includes(id)) return `the case is not for ${title}`;
  if (["draft", "manual", "deprecated"].includes(status)) return `the case's status is ${status}`;
  return `no ${title} repository has to cover the team ${team}`;
}

/** @param {string} args */
function command(args) {
  return el("code", { class: "inline command" }, `ctc-mcp ${args}`);
}

/**
 * People paste commands, so an id must not be able to add one of its own.
 * @param {string} text
 */
function shellWord(text) {
  return /^[\w.-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/**
 * @param {Case} c
 * @param {Test} test
 */
function testPart(c, test) {
  const place = test.via ? "Known from the results, where it names the case's id" : webLink(test.place ?? "", test.url);
  return el("article", { class: "test" },
    el("header", {},
      el("b", {}, testTitle(test) || "A marker"),
      el("span", { class: "chips" }, testBadges(test)),
      el("span", { class: "place" }, place)),
    test.reason && finding("disabled", prose(`It never runs: ${test.reason}.`)),
    (test.result === "failed" || test.flaky) && failurePart(test),
    test.unmatchedFailure && finding("unmatchedFailure", [`${statusMeaning("unmatchedFailure")}. It is listed under Problems.`]),
    test.stale && stalePart(c, test),
    test.excerpt && el("pre", { class: "excerpt" }, test.excerpt));
}

/** @param {Test} test */
function testBadges({ state, result, flaky, stale, pins, via }) {
  if (state === "detached") return [badge("disabled", "not on a test")];
  const active = state === "active";
  return [active ? (result ?? "written") : state, flaky && "flaky", stale && "stale", active && !pins && !via && "unpinned"]
    .map((status) => status && statusBadge(status));
}

/**
 * @param {string} tone
 * @param {Child[]} sentence
 * @param {...Child} rest
 */
function finding(tone, sentence, ...rest) {
  return el("div", { class: "finding", "data-tone": tone }, el("p", {}, sentence), rest);
}

/** @param {Test} test */
function failurePart({ flaky, failure }) {
  const outcome = flaky ? "It passed on a retry, after it had failed" : "It failed";
  return finding(flaky ? "flaky" : "failed", [failure ? `${outcome} with:` : `${outcome}. The results give no message.`],
    failure && el("pre", {}, failure));
}

/**
 * @param {Case} c
 * @param {Test} test
 */
function stalePart(c, { pins = [], specDiff, noSpecDiff = "What changed is not known." }) {
  /** @param {string} line */
  const diffLine = (line) => el(line.startsWith("-") ? "del" : line.startsWith("+") ? "ins" : "span", {}, line);
  return finding("stale", [`The spec has changed since this test was pinned to revision ${pins.join(", ")}.`],
    specDiff ? el("pre", {}, specDiff.trimEnd().split("\n").map(diffLine)) : el("p", {}, prose(noSpecDiff)),
    el("p", {}, "Make the test match the steps above, then renew its pin: ", command(`pin --id ${shellWord(c.id)} --write`)));
}
