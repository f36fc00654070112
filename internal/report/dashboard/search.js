// The search box: what it looks through, and how text is compared.

const CASES_PER_STEP = 500;

/** Gathers each case's text ahead of the first search, in steps short enough for the page to stay responsive. */
function prepareSearch(start = 0) {
  for (const c of cases.slice(start, start + CASES_PER_STEP)) c.words ??= searchText(c);
  if (start + CASES_PER_STEP < cases.length) setTimeout(() => prepareSearch(start + CASES_PER_STEP));
}

/**
 * Everything that the case's panel shows in words, but for its tests' source.
 * @param {Case} c
 */
function searchText({ id, description, groups, spec, tests = [], notes = {} }) {
  const parts = [id, description, ...Object.values(groups).filter((name) => name !== "none"), ...Object.values(notes)];
  if (spec) {
    parts.push(...(spec.given ?? []), ...(spec.when ?? []), ...(spec.then ?? []), ...(spec.formerIds ?? []));
    parts.push(spec.file, spec.requirementsUrl ?? "", spec.designUrl ?? "", spec.status ?? "");
    for (const tag of spec.tags ?? []) parts.push(`#${tag}`);
    for (const [key, value] of Object.entries(spec.extra ?? {})) parts.push(`${key}: ${extraText(value)}`);
  }
  for (const test of tests) parts.push(testTitle(test), test.place ?? "", test.failure ?? "");
  return fold(parts.join("\n")).replaceAll('"', "").replaceAll("`", "");
}

/**
 * Words, and phrases in double quotes. Quotes around a term are no part of it.
 * @param {string} query
 */
function searchTerms(query) {
  const terms = fold(query).replaceAll("`", "").match(/"[^"]*"|\S+/g) ?? [];
  return terms.map((term) => term.replace(/^'+|"|'+$/g, "")).filter(Boolean);
}

/**
 * Drops letter case and accents, and makes typographic quotes and dashes plain.
 * @param {string} text
 */
function fold(text) {
  if (!/[^\0-\x7f]/.test(text)) return text.toLowerCase();
  return text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase()
    .replace(/[\u2018-\u201b\u02bc]/g, "'").replace(/[\u201c-\u201f«»]/g, '"').replace(/[\u2010-\u2015\u2212]/g, "-");
}
