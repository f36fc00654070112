// Small builders. Text only ever becomes a text node, never markup.

/** @typedef {Node | string | false | undefined} Child */

const NUMBERS = new Intl.NumberFormat("en-US");

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id A heading's. */
function goTo(id) {
  byId(id).focus({ preventScroll: true });
  byId(id).scrollIntoView();
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Child | Child[])} children
 */
function el(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return fill(element, ...children);
}

/**
 * Replaces an element's children, passing over those that are absent.
 * @template {HTMLElement} Parent
 * @param {Parent} parent
 * @param {...(Child | Child[])} children
 */
function fill(parent, ...children) {
  parent.replaceChildren();
  for (const child of children.flat()) if (child) parent.append(child);
  return parent;
}

/**
 * @param {string} className
 * @param {() => void} onClick
 * @param {...Child} children
 */
function button(className, onClick, ...children) {
  const element = el("button", { type: "button", class: className }, children);
  element.addEventListener("click", onClick);
  return element;
}

/**
 * A link if the address is http or https, else plain text.
 * @param {string} text
 * @param {string | undefined} url
 */
function webLink(text, url) {
  return url && /^https?:\/\//i.test(url) ? el("a", { href: url, target: "_blank", rel: "noreferrer" }, text) : el("span", {}, text);
}

/**
 * A status as a word, with a sign and a colour from the style sheet.
 * @param {string} tone
 * @param {string} [text]
 */
function badge(tone, text = tone) {
  return el("span", { class: "badge", "data-tone": tone }, text);
}

/** @param {Cell} cell */
function cellBadges(cell) {
  return [badge(cell.status), cell.stale && badge("stale")];
}

/** @param {number} n */
function number(n) {
  return NUMBERS.format(n);
}

/**
 * @param {number} n
 * @param {string} noun
 */
function counted(n, noun) {
  return `${number(n)} ${noun}${n === 1 ? "" : "s"}`;
}

/**
 * A list that shows its first items, and the rest on request.
 * @template Item
 * @param {Item[]} items
 * @param {number} first
 * @param {(item: Item) => Child} render
 */
function foldedList(items, first, render) {
  /** @param {Item} item */
  const entry = (item) => el("li", { tabindex: "-1" }, render(item));
  const list = el("ul", { class: "bare" }, items.slice(0, first).map(entry));
  const more = button("plain more", () => {
    const rest = items.slice(first).map(entry);
    for (const item of rest) list.append(item);
    rest[0].focus();
    more.remove();
  }, `Show all ${number(items.length)}`);
  return [list, items.length > first && more];
}
