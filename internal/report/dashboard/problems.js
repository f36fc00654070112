// The list of problems, errors first.

const PROBLEMS_SHOWN = 25;

/** @param {Problem[]} problems */
function showProblems(problems) {
  const errors = problems.filter((p) => p.severity === "error");
  const others = problems.filter((p) => p.severity !== "error");
  const count = [errors.length && counted(errors.length, "error"), others.length && counted(others.length, "warning")]
    .filter(Boolean).join(", ");
  fill(byId("problem-count"), count);
  // The list lies under the table, where nobody would come upon it.
  if (problems.length) byId("tested").append(testedEntry("Problems", button("link", () => goTo("problems-title"), count)));
  fill(byId("problems"), problems.length
    ? foldedList([...errors, ...others], PROBLEMS_SHOWN, problemEntry)
    : el("p", { class: "empty" }, "Nothing is wrong with the markers, results, waivers or spec files."));
}

/** @param {Problem} p */
function problemEntry(p) {
  const about = findCase(p.id);
  return el("div", { class: "problem" },
    badge(p.severity),
    el("div", {},
      el("p", {}, prose(p.message)),
      el("p", { class: "place" },
        el("span", { class: "kind", title: `For --fail-on: ${p.kind}` }, capitalized(p.kind.replaceAll("-", " "))),
        p.place && webLink(p.place, p.url),
        about && button("link screen-only", () => changeView({ case: about.id }), "Show the case")),
      p.excerpt && el("pre", { class: "excerpt" }, p.excerpt)));
}
