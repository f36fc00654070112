// What changed since the tests that --compare names.

const CHANGES_SHOWN = 3;

/** @param {Delta} delta */
function showDelta({ base, covered = [], lists = [], newUnlinkedTests, warning: caveat }) {
  const counts = covered.map(({ id, title, before, after }) => {
    const now = `${number(after)} covered`;
    return el("span", {}, `${title}: `, note(number(before)), " → ",
      id in report.figures ? figureLink(after, { platform: id, status: "covered" }, now) : note(now));
  });
  fill(byId("delta"),
    el("header", {}, el("h2", { id: "delta-title" }, `Since ${base}`), counts,
      newUnlinkedTests > 0 && note(`${counted(newUnlinkedTests, "new test")} with no marker`)),
    caveat && warning(caveat),
    lists.length ? el("div", { class: "changes" }, lists.map(changeList)) : el("p", { class: "caption" }, "No case was lost or gained."));
  byId("delta").hidden = false;
}

/** @param {ChangeList} list */
function changeList({ name, isGood, count, changes }) {
  const label = `${number(count)} ${name.charAt(0).toLowerCase()}${name.slice(1)}`;
  return el("div", {},
    el("h3", {}, figureLink(count, { change: name }, badge(isGood ? "passed" : "failed", label))),
    foldedList(changes, CHANGES_SHOWN, (change) => el("p", {}, caseLink(cases[change.case]),
      change.was !== change.now && el("small", {}, `${earlierLabel(change.was)} → ${statusLabel(change.now)}`))));
}

/**
 * A commit's tests have no results, which is no fault of theirs.
 * @param {string} status
 */
function earlierLabel(status) {
  return status === "written" ? "had a test" : statusLabel(status);
}
