// Starts the page, and redraws it when the view changes.

async function main() {
  showHeading();
  showFigures();
  showScopeSwitch();
  setUpMatrix();
  setUpDrawer();
  setUpKeys();
  setUpTheme();
  addEventListener("hashchange", () => {
    view = readView();
    render();
  });
  byId("page").hidden = false;
  render();
  // Whoever is sent a filtered view came for its cases.
  if (FILTERS.some((key) => key !== "platform" && key in view)) byId("cases-title").scrollIntoView();
  try {
    showProblems(await unpackDepth());
    // A search or a case named in the address can only now be shown in full.
    if (view.q || view.case) render();
  } catch (error) {
    byId("warnings").append(warning(`Specs, tests and problems could not be unpacked (${error}). Write the report again, or use a newer browser.`));
  }
  document.body.dataset.ready = "true";
}

function render() {
  showBreakdowns();
  showMatrix();
  showDrawer();
}

function setUpKeys() {
  byId("skip").addEventListener("click", goToCases);
  addEventListener("keydown", (event) => {
    if (event.key === "/" && !event.ctrlKey && !event.metaKey && !drawer.open && event.target !== byId("search")) {
      event.preventDefault();
      goToCases();
      byId("search").focus();
    }
  });
  byId("rows").addEventListener("keydown", (event) => {
    const row = /** @type {HTMLElement} */ (event.target).closest("tr");
    const next = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling }[event.key];
    if (next) {
      event.preventDefault();
      next.querySelector("button")?.focus();
    }
  });
}

/** The theme follows the system until the reader switches it. */
function setUpTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  /** @param {boolean} dark */
  const apply = (dark) => {
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    byId("theme").textContent = dark ? "Light theme" : "Dark theme";
  };
  apply(system.matches);
  system.addEventListener("change", () => apply(system.matches));
  byId("theme").addEventListener("click", () => apply(document.documentElement.dataset.theme !== "dark"));
}
