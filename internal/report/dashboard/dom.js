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
 * @param {...(Child | Child[])} children
 */
function button(className, onClick, ...children) {
  const element = el("button", { type: "button", class: className }, ...children);
  element.addEventListener("click", onClick);
  return element;
}

/**
 * Handles a click on a link within the page, but leaves it to the browser to open one in a new tab.
 * @param {HTMLAnchorElement} link
 * @param {() => void} onClick
 */
function onPlainClick(link, onClick) {
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    onClick();
  });
  return link;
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

/**
 * Text in which `backticks` stand around code, as they do in messages and in many specs.
 * @param {string} text
 * @returns {Child[]}
 */
function prose(text) {
  return text.split(/`([^`\n]+)`/).map((part, i) => (i % 2 ? el("code", { class: "inline" }, part) : part));
}

/** @param {string} text */
function warning(text) {
  return el("p", { class: "warning" }, el("b", {}, "Warning: "), prose(text));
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
 * A list that shows its first items, and the rest on request and on paper.
 * @template Item
 * @param {Item[]} items
 * @param {number} first
 * @param {(item: Item) => Child} render
 */
function foldedList(items, first, render) {
  /** @param {Item} item */
  const entry = (item) => el("li", { tabindex: "-1" }, render(item));
  const list = el("ul", { class: "bare" }, items.slice(0, first).map(entry));
  if (items.length <= first) return [list];
  /** @param {number} length */
  const resize = (length) => {
    for (const item of items.slice(list.childElementCount, length)) list.append(entry(item));
    for (const extra of [...list.children].slice(length)) extra.remove();
  };
  const more = button("plain more screen-only", () => {
    resize(items.length);
    more.remove();
    /** @type {HTMLElement} */ (list.children[first]).focus();
  }, `Show all ${number(items.length)}`);
  more.addEventListener("beforeprint", () => resize(items.length));
  more.addEventListener("afterprint", () => resize(first));
  return [list, more];
}
