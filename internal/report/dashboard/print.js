// Paper gets what the screen keeps folded or paged.

function setUpPrint() {
  addEventListener("beforeprint", () => {
    // Browsers do not break a modal dialog over sheets, so the open case is printed from the page itself.
    if (drawer.open) {
      byId("printed-case").append(...drawer.children);
      return;
    }
    showRows(matchingCases());
    tellFoldedLists("beforeprint");
  });
  addEventListener("afterprint", () => {
    drawer.append(...byId("printed-case").children);
    showMatrix();
    tellFoldedLists("afterprint");
  });
}

/** @param {string} event */
function tellFoldedLists(event) {
  for (const more of document.querySelectorAll(".more")) more.dispatchEvent(new Event(event));
}
