// One case in full, in a dialog: its steps, how it stands on each platform, and the rest of its spec.

const drawer = /** @type {HTMLDialogElement} */ (byId("drawer"));

function setUpDrawer() {
  // Esc closes the dialog without asking us, so the view follows it.
  drawer.addEventListener("close", () => {
    if (drawer.open) return;
    if (view.case) changeView({ case: "" });
    // The browser gives the focus back to what opened the dialog. Nothing did if the address named the case.
    if (document.activeElement === document.body || drawer.contains(document.activeElement)) focusRow(findCase(drawer.dataset.id));
  });
  // A drag over the panel's edge, as when selecting text, is a click on the dialog too, and so is one on its scroll bar.
  /** @param {MouseEvent} event */
  const isOutside = (event) => event.target === drawer && event.clientX < drawer.getBoundingClientRect().left;
  let pressedOutside = false;
  drawer.addEventListener("pointerdown", (event) => {
    pressedOutside = isOutside(event);
  });
  drawer.addEventListener("click", (event) => {
    if (pressedOutside && isOutside(event)) drawer.close();
  });
}

function showDrawer() {
  const c = findCase(view.case);
  if (!view.case) drawer.close();
  // Former ids are known only once the depth is unpacked.
  if (!view.case || (!c && !depthIsUnpacked)) return;
  const close = button("plain screen-only", () => drawer.close(), "Close");
  const title = el("h2", { id: "drawer-title" }, c ? prose(c.description || c.id) : "This report has no such case");
  drawer.dataset.id = c?.id ?? "";
  fill(drawer, el("div", { class: "sheet" },
    el("header", {}, el("div", {}, el("code", {}, c?.id ?? view.case), title), close),
    c ? caseParts(c) : unknownCase(view.case)));
  if (!drawer.open) drawer.showModal();
  close.focus();
}

/** @param {string} id */
function unknownCase(id) {
  return [
    el("p", { class: "caption" }, "The id may be mistyped, or the case may be newer than the report, removed, or outside its filters."),
    el("section", {}, button("plain", () => {
      view.case = "";
      showOnly({ q: id });
    }, "Search for it")),
  ];
}

/** @param {Case} c */
function caseParts(c) {
  const groups = ["priority", "team", "feature", "testType"].map((key) => c.groups[key]).filter((name) => name !== "none");
  const tags = (c.spec?.tags ?? []).map((tag) => `#${tag}`);
  return [
    el("p", { class: "chips tags" }, [...groups, ...tags].map((name) => el("span", {}, name))),
    c.spec && stepsPart(c.spec),
    ...report.platforms.map((platform) => platformPart(c, platform)),
    c.spec && fieldsPart(c.spec),
  ];
}

/** @param {Spec} spec */
function stepsPart({ given, when, then, warnings = [] }) {
  return el("section", { "aria-label": "Steps" }, warnings.map(warning),
    definitions("steps", Object.entries({ Given: given, When: when, Then: then }).map(([label, steps]) =>
      [label, steps && el("ul", { class: "bare" }, steps.map((step) => el("li", {}, prose(step))))])));
}

/** @param {Spec} spec */
function fieldsPart(spec) {
  /** @param {string | undefined} url */
  const address = (url) => url && webLink(url, url);
  /** @type {[string, Child][]} */
  const fields = [
    ["Spec", webLink(`${spec.file}:${spec.line}`, spec.url)],
    ["Revision", el("code", {}, spec.revision)],
    ["Requirements", address(spec.requirementsUrl)],
    ["Design", address(spec.designUrl)],
    ["Platforms", spec.platforms?.map((id) => report.platforms.find((p) => p.id === id)?.title ?? id).join(", ")],
    ["Status", spec.status],
    ["Updated", spec.lastUpdated],
    ["Former ids", spec.formerIds?.join(", ")],
  ];
  for (const [key, value] of Object.entries(spec.extra ?? {})) fields.push([key, extraText(value)]);
  return el("section", { "aria-label": "Spec" }, definitions("fields", fields));
}

/**
 * @param {string} className
 * @param {[string, Child][]} entries Those with no value are left out.
 */
function definitions(className, entries) {
  return el("dl", { class: className }, entries.flatMap(([term, value]) => (value ? [el("dt", {}, term), el("dd", {}, value)] : [])));
}
