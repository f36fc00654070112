// Starts the page, and redraws it when the view changes.

const THEME_KEY = "ctc-mcp-theme";

async function main() {
  setUpTheme();
  showAnswer();
  if (report.delta) showDelta(report.delta);
  showPlatforms();
  showTickets();
  showSections();
  setUpScopeSwitch();
  setUpMatrix();
  setUpDrawer();
  setUpPrint();
  setUpKeys();
  addEventListener("hashchange", () => {
    readView();
    render();
    if (unknownChoices.length > 0) goToCases();
  });
  readView();
  // Whoever is sent a filtered view came for its cases.
  const cameForCases = unknownChoices.length > 0 || FILTERS.some((key) => key !== "platform" && key in view);
  if (!location.hash && report.selection) {
    view = { status: report.selection.join(",") };
    writeAddress("replaceState");
  }
  byId("page").hidden = false;
  render();
  if (cameForCases) byId("cases-title").scrollIntoView();
  try {
    showProblems(await unpackDepth());
    // A search or a case named in the address can only now be shown in full.
    if (view.q || view.case) render();
    prepareSearch();
  } catch (error) {
    const advice = "Write the report again, or use a newer browser.";
    byId("reasons").prepend(warning(`Specs, tests and problems could not be unpacked (${error}). ${advice}`));
  }
  document.body.dataset.ready = "true";
}

function render() {
  showMatrix();
  showBreakdowns();
  showDrawer();
}

function showSections() {
  const headings = document.querySelectorAll("section:not([hidden]) > .section-head h2");
  fill(byId("sections"), [...headings].map(({ id, textContent }) => button("", () => goTo(id), textContent ?? "")));
}

function setUpKeys() {
  addEventListener("keydown", (event) => {
    if (event.key === "/" && !event.ctrlKey && !event.metaKey && !drawer.open && event.target !== searchBox) {
      event.preventDefault();
      goToCases();
      searchBox.focus();
    }
  });
}

/** The theme follows the system until the reader switches it. */
function setUpTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = withStorage((storage) => storage.getItem(THEME_KEY));
  const isDark = () => (chosen ? chosen === "dark" : system.matches);
  const apply = () => {
    document.documentElement.dataset.theme = isDark() ? "dark" : "light";
    byId("theme").textContent = isDark() ? "Light theme" : "Dark theme";
  };
  apply();
  system.addEventListener("change", apply);
  byId("theme").addEventListener("click", () => {
    const theme = isDark() ? "light" : "dark";
    chosen = theme;
    withStorage((storage) => storage.setItem(THEME_KEY, theme));
    apply();
  });
}

/**
 * Sandboxed frames and some privacy settings refuse storage. The page works without.
 * @template Result
 * @param {(storage: Storage) => Result} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
