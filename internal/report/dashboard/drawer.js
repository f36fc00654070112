// One case in full, in a dialog: its spec, then its tests on each platform.

const drawer = /** @type {HTMLDialogElement} */ (byId("drawer"));

function setUpDrawer() {
  // Esc closes the dialog without asking us, so the view follows it.
  drawer.addEventListener("close", () => {
    if (drawer.open) return;
    if (view.case) changeView({ case: "" });
    // The browser gives the focus back to what opened the dialog, but a row has been drawn anew since.
    if (document.activeElement === document.body || drawer.contains(document.activeElement)) focusRow(drawer.dataset.id ?? "");
  });
  drawer.addEventListener("click", (event) => {
    if (event.target === drawer) drawer.close();
  });
}

function showDrawer() {
  const c = findCase(view.case);
  if (!c) {
    drawer.close();
    return;
  }
  const close = button("plain screen-only", () => drawer.close(), "Close");
  drawer.dataset.id = c.id;
  fill(drawer, el("div", { class: "sheet" },
    el("header", {}, el("div", {}, el("code", {}, c.id), el("h2", { id: "drawer-title" }, c.description || c.id)), close),
    el("p", { class: "chips" }, [...Object.values(c.groups).filter((name) => name !== "none"), ...(c.spec?.tags ?? []).map((tag) => `#${tag}`)]
      .map((name) => el("span", {}, name))),
    c.spec && specParts(c.spec),
    report.platforms.map((platform) => platformPart(c, platform))));
  if (!drawer.open) drawer.showModal();
  close.focus();
}

/** @param {Spec} spec */
function specParts(spec) {
  const steps = Object.entries({ Given: spec.given, When: spec.when, Then: spec.then });
  /** @param {string | undefined} url */
  const address = (url) => url && webLink(url, url);
  /** @type {[string, Child][]} */
  const fields = [
    ["Spec", webLink(`${spec.file}:${spec.line}`, spec.url)],
    ["Revision", el("code", {}, spec.revision)],
    ["Requirements", address(spec.requirementsUrl)],
    ["Design", address(spec.designUrl)],
    ["Platforms", spec.platforms?.join(", ")],
    ["Status", spec.status],
    ["Updated", spec.lastUpdated],
    ["Former ids", spec.formerIds?.join(", ")],
  ];
  for (const [key, value] of Object.entries(spec.extra ?? {})) fields.push([key, typeof value === "string" ? value : JSON.stringify(value)]);
  return el("section", { "aria-label": "Spec" },
    (spec.warnings ?? []).map(warning),
    definitions("steps", steps.map(([label, list]) => [label, list && el("ul", { class: "bare" }, list.map((step) => el("li", {}, step)))])),
    definitions("fields", fields));
}

/**
 * @param {string} className
 * @param {[string, Child][]} entries Those with no value are left out.
 */
function definitions(className, entries) {
  return el("dl", { class: className }, entries.flatMap(([term, value]) => (value ? [el("dt", {}, term), el("dd", {}, value)] : [])));
}

/**
 * @param {Case} c
 * @param {Platform} platform
 */
function platformPart(c, platform) {
  const cell = c.verdict.cells[platform.id];
  const advice = adviceFor(c, cell, platform);
  return el("section", {},
    el("h3", {}, platform.title, cellBadges(cell)),
    advice && el("p", { class: "caption" }, advice),
    (c.tests ?? []).filter((test) => test.platform === platform.id).map((test) => testPart(c, test)));
}

/**
 * @param {Case} c
 * @param {Cell} cell
 * @param {Platform} platform
 * @returns {Child}
 */
function adviceFor(c, cell, platform) {
  switch (cell.status) {
    case "missing":
      return el("span", {}, "No test covers it. For a skeleton: ", el("code", {}, `ctc-mcp template ${shellWord(c.id)} --platform ${platform.id}`));
    case "waived":
      return `Not counted. The waiver says: ${cell.reason}`;
    case "n/a":
      return c.spec && `Not counted: ${whyNotApplicable(c.spec, c.groups.team, platform)}.`;
    case "written":
      return "The test exists, but no result was given for it.";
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
  if (["draft", "manual", "deprecated"].includes(status)) return `the case's status is ${status}`;
  if (platforms?.length && !platforms.includes(id)) return `the case is not for ${title}`;
  return `no ${title} repository answers for the team ${team}`;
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
  const active = test.state === "active";
  return el("article", { class: "test" },
    el("header", {},
      el("b", {}, testTitle(test) || "A marker on no test"),
      el("span", { class: "chips" }, badge(test.state), test.result && badge(test.result), test.stale && badge("stale"),
        active && !test.pins && badge("unpinned")),
      el("span", { class: "place" }, webLink(test.place, test.url))),
    test.stale && el("div", { class: "change" },
      el("p", {}, `The spec has changed since this test was pinned to ${test.pins?.join(", ")}. Update the test, then renew the pin: `,
        el("code", {}, `ctc-mcp pin --id ${shellWord(c.id)} --write`)),
      test.specDiff && el("pre", {}, test.specDiff.trimEnd().split("\n").map((line) => el(line.startsWith("-") ? "del" : "ins", {}, line)))),
    test.excerpt && el("pre", { class: "excerpt", tabindex: "0" }, test.excerpt));
}
