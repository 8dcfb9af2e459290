/**
 * The mirror: the frame as real HTML that lies unseen over the canvas, for a screen reader and the
 * Tab key. The game describes it in platform/browser/mirror, and this module knows no rule and no
 * sentence.
 */

import { element } from "./cover.js";
import { tell } from "./frames.js";
import { textAt } from "./memory.js";

/**
 * @typedef {object} Part One element, as the game describes it.
 * @property {string} tag
 * @property {string} key An element is kept for as long as a part has its key.
 * @property {string} text
 * @property {Map<string, string>} attributes
 * @property {Part[]} children
 */

const FIELD = "\x1f";
const RECORD = "\x1e";
const PAGE = "[role=dialog]";
const RESULT = "[data-result]";
/** How many announcements stay in the live region, for a reader that has fallen behind. */
const NEWS_KEPT = 5;
/** How long after a touch its click may come. */
const CLICK_MS = 1000;

const mirror = element("mirror");
const news = element("news");

/** @type {WeakMap<Element, string>} */
const keys = new WeakMap();
/** @type {Element | null} The element that had the game's cursor at the last update. */
let cursor = null;
/** @type {Element | null} What had the focus before a page opened over the table. */
let opener = null;
/** Whether the focus is moved by this module, or the game answers the player's own move of it. */
let isMovingFocus = false;
/** @type {{ part: Element | null, at: number } | null} Where the game last had a pointer lifted. */
let pointed = null;

/** @param {string} area Left, top, width and height, in the canvas's pixels. */
function styleOf(area) {
  const [left, top, width, height] = area.split(" ").map((pixels) => +pixels / devicePixelRatio);
  return `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
}

/** @param {string} records */
function parse(records) {
  /** @type {Part[][]} The parts of each depth that the next record may join. */
  const open = [[]];
  for (const record of records.split(RECORD).slice(0, -1)) {
    const [depth, tag, id, text, area, ...pairs] = record.split(FIELD);
    const attributes = new Map(area ? [["style", styleOf(area)]] : []);
    for (const pair of pairs) {
      const sign = pair.indexOf("=");
      attributes.set(pair.slice(0, sign), pair.slice(sign + 1));
    }
    open[+depth + 1] = [];
    open[+depth].push({ tag, key: `${tag} ${id}`, text, attributes, children: open[+depth + 1] });
  }
  return open[0];
}

/**
 * Changes only what differs, since a screen reader starts again at each change.
 * @param {Element} shown
 * @param {Part} part
 */
function update(shown, { key, text, attributes, children }) {
  keys.set(shown, key);
  for (const name of shown.getAttributeNames()) {
    if (!attributes.has(name)) shown.removeAttribute(name);
  }
  for (const [name, value] of attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
  if (shown instanceof HTMLInputElement) {
    if (shown.value !== shown.defaultValue) shown.value = shown.defaultValue;
  } else if (children.length > 0) updateChildren(shown, children);
  else if (shown.textContent !== text) shown.textContent = text;
}

/**
 * @param {Element} parent
 * @param {Part[]} parts
 */
function updateChildren(parent, parts) {
  const unused = [...parent.childNodes];
  const children = parts.map(({ tag, key }) => {
    const index = unused.findIndex((child) => keys.get(/** @type {Element} */ (child)) === key);
    const [kept] = index < 0 ? [] : unused.splice(index, 1);
    return /** @type {Element} */ (kept ?? document.createElement(tag));
  });
  for (const child of unused) child.remove();
  children.forEach((child, index) => {
    update(child, parts[index]);
    const there = parent.children[index] ?? null;
    if (child !== there) parent.insertBefore(child, there);
  });
}

/** @param {Element | null} part */
function isInView(part) {
  return mirror.contains(part) && !part?.closest("[hidden]");
}

/** @param {string} selector */
function inView(selector) {
  return [...mirror.querySelectorAll(selector)].find(isInView) ?? null;
}

/**
 * Where the focus belongs after an update, if it belongs in the mirror.
 * @param {Element | null} focused What had it before.
 * @param {boolean} hasCursorMoved
 */
function nextFocus(focused, hasCursorMoved) {
  const title = inView(`${PAGE} h1`);
  if (isInView(focused)) return hasCursorMoved && cursor ? cursor : focused;
  // A field that the player has left would raise a phone's keyboard again.
  if (cursor instanceof HTMLInputElement && !hasCursorMoved) return null;
  if (title) return cursor ?? title;
  // A player whose element has gone is put back among the cards.
  if (focused !== document.body) return cursor ?? inView("[tabindex='0']");
  return hasCursorMoved ? cursor : null;
}

/** @param {string} records */
function show(records) {
  const focused = document.activeElement;
  const [lastCursor, isAnswer] = [cursor, isMovingFocus];
  const hadPage = inView(PAGE) !== null;
  const lastResult = inView(RESULT);
  if (!hadPage) opener = focused;
  isMovingFocus = true;
  updateChildren(mirror, parse(records));
  cursor = inView("[data-cursor]");
  const isBack = hadPage && !inView(PAGE);
  // An element that the player has chosen or reached keeps the focus, wherever the cursor goes.
  const hasCursorMoved = cursor !== lastCursor && !isBack && !(isAnswer && isInView(focused));
  const newResult = !hadPage && !lastResult && inView(RESULT);
  const next = newResult || nextFocus(isBack ? opener : focused, hasCursorMoved);
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  isMovingFocus = isAnswer;
}

/**
 * Tells the game what the player did to an element. The focus stays there if the element does.
 * @param {"chosen" | "reached"} deed
 * @param {EventTarget | null} part
 */
export function tellOf(deed, part) {
  if (isMovingFocus || !(part instanceof HTMLElement) || !part.dataset.target) return;
  isMovingFocus = true;
  try {
    part.focus({ preventScroll: true });
    tell(`${deed} ${part.dataset.target}`);
  } finally {
    isMovingFocus = false;
  }
}

/**
 * Whether a key presses the element that has the focus. On the game's cursor, keys are the game's.
 * @param {KeyboardEvent} event
 */
export function pressesElement({ key, target }) {
  if (!(target instanceof HTMLElement) || !target.matches("[data-target]:not([data-cursor])")) {
    return false;
  }
  return key === "Enter" || (key === " " && target instanceof HTMLButtonElement);
}

/** @param {PointerEvent} event */
export function notePointer({ clientX, clientY, timeStamp }) {
  pointed = { part: document.elementFromPoint(clientX, clientY), at: timeStamp };
}

/**
 * Most screen readers press an element with a click alone. VoiceOver sends a touch before it, on
 * which the game has acted already.
 * @param {MouseEvent} event
 */
function followClick({ target, timeStamp }) {
  const isEcho = pointed?.part === target && timeStamp - pointed.at < CLICK_MS;
  pointed = null;
  if (!isEcho && !(target instanceof HTMLInputElement)) tellOf("chosen", target);
}

/** Whether the focus is outside the mirror, and the game has a use for Tab. */
export function leavesTabToGame() {
  return !isInView(document.activeElement) && inView("[data-takes-tab]") !== null;
}

/** @type {Record<string, (...numbers: number[]) => void>} */
export const imports = {
  carpet_show_mirror: (records) => show(textAt(records)),
  carpet_announce(text) {
    const paragraph = document.createElement("p");
    paragraph.textContent = textAt(text);
    news.append(paragraph);
    if (news.children.length > NEWS_KEPT) news.children[0].remove();
  },
};

export function listen() {
  mirror.addEventListener("focusin", ({ target }) => tellOf("reached", target));
  mirror.addEventListener("click", followClick);
  // A player who only touches the screen has no use for a ring around the focus.
  for (const type of ["keydown", "pointerdown"]) {
    addEventListener(type, () => mirror.classList.toggle("keyed", type === "keydown"), true);
  }
}
