// The report's data, as the files html_*.go write it.
// All scripts are joined into one, in order of name, and main() is called last.

/**
 * A scope is a platform's id, or "all". A case is named by its place in the rows.
 *
 * @typedef {{counts: Record<string, number>, percent?: number}} Tally How many cases meet each status filter.
 * @typedef {{id: string, title: string, unlinkedTests?: number}} Platform
 * @typedef {{name: string, members: number[], figures?: Record<string, number>, url?: string, ready?: boolean}} Group
 * @typedef {{key: string, title: string, groups: Group[], charted?: boolean}} Dimension
 * @typedef {{status: string, stale?: boolean, flaky?: boolean, notRun?: boolean, unmatchedFailure?: boolean, manual?: string}} Cell
 * @typedef {{cells: Record<string, Cell>, is: Record<string, string[]>}} Verdict
 * @typedef {{condition: string, cases: number, urgent: number, title: string, example: number}} Obstacle
 * @typedef {{passed: boolean, verdict: string, reasons?: string[]}} Gate
 * @typedef {{label: string, value: string, url?: string, detail?: string}} Input
 * @typedef {{ready: boolean, incomplete?: string[], obstacles?: Obstacle[], urgentGroup?: string, warnings?: string[], gate?: Gate,
 *   tested: Input[]}} Answer
 * @typedef {{case: number, was: string, now: string}} Change
 * @typedef {{name: string, isGood: boolean, count: number, changes: Change[]}} ChangeList
 * @typedef {{base: string, covered?: (Platform & {before: number, after: number})[], lists?: ChangeList[],
 *   newUnlinkedTests: number, warning?: string}} Delta
 * @typedef {{answer: Answer, delta?: Delta, platforms: Platform[], figures: Record<string, number>, tallies: Tally[],
 *   dimensions: Dimension[], verdicts: Verdict[], rows: {id: string, d: string, v: number}[], orders: Record<string, number[]>,
 *   selection?: string[]}} Overview
 *
 * @typedef {{given?: string[], when?: string[], then?: string[], collectionId: string, requirementsUrl?: string,
 *   designUrl?: string, lastUpdated?: string, platforms?: string[], tags?: string[], status?: string, formerIds?: string[],
 *   file: string, line: number, revision: string, url?: string, extra?: Record<string, unknown>, warnings?: string[]}} Spec
 * @typedef {{id: string, platform: string, state: string, reason?: string, test: string, class?: string, pins?: string[],
 *   excerpt?: string, result?: string, failure?: string, flaky?: boolean, unmatchedFailure?: boolean, via?: string, stale?: boolean,
 *   specDiff?: string, noSpecDiff?: string, place?: string, url?: string}} Test
 * @typedef {{kind: string, severity: string, message: string, id?: string, excerpt?: string, place?: string, url?: string}} Problem
 * @typedef {{cases: {spec?: Spec, tests?: Test[], notes?: Record<string, string>}[], problems: Problem[]}} Depth
 *
 * @typedef {object} Case
 * @property {string} id
 * @property {string} description
 * @property {Record<string, string>} groups The name of its first group in each dimension.
 * @property {Verdict} verdict
 * @property {string} [words] What a search looks through.
 * @property {HTMLElement} [row] Its row of the table, once that has been drawn.
 * @property {Spec} [spec] Known once the depth is unpacked, as are its tests and notes.
 * @property {Test[]} [tests]
 * @property {Record<string, string>} [notes]
 */

/** @type {Overview} */
const report = JSON.parse(byId("overview").textContent ?? "");

/** @type {Case[]} In order of id. */
const cases = report.rows.map((row) => ({ id: row.id, description: row.d, groups: {}, verdict: report.verdicts[row.v] }));
for (const { key, groups } of report.dimensions) {
  for (const { name, members } of groups) for (const member of members) cases[member].groups[key] ??= name;
}

/** Each case by its id in upper case, and once the depth is unpacked by its former ids too. */
const casesById = new Map(cases.map((c) => [c.id.toUpperCase(), c]));

let depthIsUnpacked = false;

/** @param {string | undefined} id */
function findCase(id) {
  return casesById.get(id?.toUpperCase() ?? "");
}

/**
 * Gives each case its spec, tests and notes.
 * @returns {Promise<Problem[]>}
 */
async function unpackDepth() {
  const bytes = fromBase64(byId("depth").textContent ?? "");
  const unzipped = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  /** @type {Depth} */
  const depth = await new Response(unzipped).json();
  depth.cases.forEach(({ spec, tests, notes }, i) => {
    const c = Object.assign(cases[i], { spec, tests, notes, words: undefined });
    for (const former of spec?.formerIds ?? []) if (!findCase(former)) casesById.set(former.toUpperCase(), c);
  });
  depthIsUnpacked = true;
  return depth.problems;
}

/**
 * @param {string} text
 * @returns {Uint8Array<ArrayBuffer>}
 */
function fromBase64(text) {
  // Newer browsers have a much quicker way.
  if ("fromBase64" in Uint8Array && typeof Uint8Array.fromBase64 === "function") return Uint8Array.fromBase64(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** @param {Test} test */
function testTitle(test) {
  return [test.class, test.test].filter(Boolean).join(".");
}

/** @param {unknown} value That of a field which the spec's author added. */
function extraText(value) {
  return typeof value === "string" ? value : JSON.stringify(value);
}
