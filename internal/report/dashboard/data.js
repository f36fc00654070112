// The report's data, as html_overview.go and html_depth.go write it.
// All scripts are joined into one, in order of name, and main() is called last.

/**
 * @typedef {{total: number, covered: number, percent?: number, verified: number, failed: number, stale: number,
 *   waived: number, unpinned: number, unlinkedTests?: number, statuses?: Record<string, number>}} Figures
 * @typedef {Record<string, Figures>} Summary Keyed by platform, and "all".
 * @typedef {{id: string, title: string}} Platform
 * @typedef {{name: string, summary: Summary}} Group
 * @typedef {{key: string, title: string, groups: Group[]}} Dimension
 * @typedef {{status: string, stale?: boolean, unpinned?: boolean, reason?: string}} Cell
 * @typedef {{cells: Record<string, Cell>, is: Record<string, string[]>}} Verdict
 * @typedef {{id: string, d: string, g: number[], v: number, o: number}} PackedRow
 * @typedef {{facts: {label: string, value: string}[], checkedAt?: string, warnings: string[], platforms: Platform[],
 *   summary: Summary, parity?: Record<string, number>, dimensions: Dimension[], verdicts: Verdict[], rows: PackedRow[]}} Overview
 *
 * @typedef {{given?: string[], when?: string[], then?: string[], collectionId: string, requirementsUrl?: string,
 *   designUrl?: string, lastUpdated?: string, platforms?: string[], tags?: string[], status?: string, formerIds?: string[],
 *   file: string, line: number, revision: string, url?: string, extra?: Record<string, unknown>, warnings?: string[]}} Spec
 * @typedef {{id: string, platform: string, state: string, test: string, class?: string, pins?: string[], excerpt?: string,
 *   result?: string, stale?: boolean, specDiff?: string, place: string, url?: string}} Test
 * @typedef {{kind: string, severity: string, message: string, id?: string, excerpt?: string, place?: string, url?: string}} Problem
 * @typedef {{cases: {spec?: Spec, tests?: Test[]}[], problems: Problem[]}} Depth
 *
 * @typedef {object} Case
 * @property {string} id
 * @property {string} description
 * @property {Record<string, string>} groups The name of its group in each dimension.
 * @property {Verdict} verdict
 * @property {number} order Its place when sorted by id.
 * @property {string} words What a search looks through, folded.
 * @property {Spec} [spec] Known once the depth is unpacked, as are its tests.
 * @property {Test[]} [tests]
 */

/** @type {Overview} */
const report = JSON.parse(byId("overview").textContent ?? "");

/** @type {Case[]} Those that need work come first. */
const cases = report.rows.map((row) => {
  const groups = Object.fromEntries(report.dimensions.map(({ key, groups }, i) => [key, groups[row.g[i]].name]));
  const words = fold([row.id, row.d, ...Object.values(groups)].join("\n"));
  return { id: row.id, description: row.d, groups, verdict: report.verdicts[row.v], order: row.o, words };
});

/** Each case by its id in upper case, and once the depth is unpacked by its former ids too. */
const casesById = new Map(cases.map((c) => [c.id.toUpperCase(), c]));

/** @param {string | undefined} id */
function findCase(id) {
  return casesById.get(id?.toUpperCase() ?? "");
}

/**
 * Gives each case its spec and tests, and makes them searchable.
 * @returns {Promise<Problem[]>}
 */
async function unpackDepth() {
  const binary = atob(byId("depth").textContent ?? "");
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  const unzipped = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  /** @type {Depth} */
  const depth = await new Response(unzipped).json();
  depth.cases.forEach(({ spec, tests = [] }, i) => {
    const more = [spec?.given, spec?.when, spec?.then, spec?.tags, spec?.formerIds, spec?.requirementsUrl, tests.map(testTitle)];
    Object.assign(cases[i], { spec, tests, words: `${cases[i].words}\n${fold(more.flat().join("\n"))}` });
    for (const former of spec?.formerIds ?? []) if (!findCase(former)) casesById.set(former.toUpperCase(), cases[i]);
  });
  return depth.problems;
}

/**
 * Drops letter case and accents.
 * @param {string} text
 */
function fold(text) {
  return text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
}

/** @param {Test} test */
function testTitle(test) {
  return [test.class, test.test].filter(Boolean).join(".");
}
