/**
 * The pointer, the keys and the system's wishes. miniquad's own listeners are not used: they lose a
 * drag at the window's edge, and tell neither a held key's repeats nor the letter with Ctrl.
 */

import { element } from "./cover.js";
import { canvas, requestFrame, tell, tellSoon } from "./frames.js";
import { followOtherTabs } from "./host.js";
import { leavesTabToGame, notePointer, pressesElement, tellOf } from "./reader.js";

export const isTouch = matchMedia("(pointer: coarse)").matches;

const GAME_KEY = /^(.|Enter|Escape|Backspace|Arrow.*|Page.*|Home|End|F1)$/u;
const RIGHT_BUTTON = 2;
/** The keys that a field takes for itself. */
const EDITING_KEY = /^(.|Backspace|ArrowLeft|ArrowRight|Home|End)$/u;
/** A place outside the picture. */
const NOWHERE = "-1 -1";

/** What the system's settings may ask for. */
const PREFERENCES = Object.entries({
  "reduced-motion": matchMedia("(prefers-reduced-motion: reduce)"),
  "high-contrast": matchMedia("(prefers-contrast: more), (forced-colors: active)"),
});

/** Whether the player has pressed one of the game's keys. Until then, Tab is the browser's. */
let playsByKeys = false;

/** @param {PointerEvent} event */
function place(event) {
  const box = canvas.getBoundingClientRect();
  const x = ((event.clientX - box.left) * canvas.width) / box.width;
  const y = ((event.clientY - box.top) * canvas.height) / box.height;
  return `${x} ${y}`;
}

/**
 * Listens to the picture, and to the mirror's elements that lie over it. A field is the browser's.
 * @template {keyof HTMLElementEventMap} Type
 * @param {Type} type
 * @param {(event: HTMLElementEventMap[Type]) => void} listener
 */
function onPicture(type, listener) {
  for (const part of [canvas, element("mirror")]) {
    part.addEventListener(
      type,
      (event) => event.target instanceof HTMLInputElement || listener(event),
      { passive: type === "wheel" },
    );
  }
}

/**
 * Listens to the mouse, or to the first finger only.
 * @param {"pointerdown" | "pointermove" | "pointerup" | "pointerleave" | "pointercancel"} type
 * @param {(event: PointerEvent) => void} listener
 */
function onPointer(type, listener) {
  onPicture(type, (event) => event.isPrimary && listener(event));
}

/** @param {Event} event */
function prevent(event) {
  if (event.cancelable) event.preventDefault();
}

/** @param {PointerEvent} event */
function press(event) {
  // That would zoom, click, or take the focus from the field. The element may be gone by then.
  event.target?.addEventListener("touchend", prevent);
  if (event.button === RIGHT_BUTTON) tell(`at ${event.timeStamp}`, `right ${place(event)}`);
  if (event.button !== 0) return;
  tellSoon(`at ${event.timeStamp}`);
  tellSoon(`down ${place(event)}`);
  // A pointer that a script makes cannot be captured.
  if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
}

/** @param {PointerEvent} event */
function lift(event) {
  notePointer(event);
  tell(`at ${event.timeStamp}`, `up ${place(event)}`);
}

/** A click on the picture leaves the keys to the game, whatever element lies there. */
function dropFocus(/** @type {MouseEvent} */ event) {
  if (event.target === canvas) return;
  prevent(event);
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** @param {WheelEvent} event */
function turnWheel(event) {
  // That is a pinch on a touchpad, or the browser's zoom.
  if (event.ctrlKey) return;
  const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
  tellSoon(isInPixels ? `pan ${event.deltaY * devicePixelRatio}` : `wheel ${event.deltaY}`);
}

/** @param {KeyboardEvent} event */
function isForGame(event) {
  if (document.querySelector("dialog[open]") || event.isComposing) return false;
  if (event.key === "Tab") return playsByKeys && !event.shiftKey && leavesTabToGame();
  if (event.target instanceof HTMLInputElement && EDITING_KEY.test(event.key)) return false;
  return GAME_KEY.test(event.key);
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const isAltGraph = event.getModifierState("AltGraph");
  if (!isForGame(event) || (event.altKey && !isAltGraph)) return;
  if (pressesElement(event)) {
    event.preventDefault();
    if (!event.repeat) tellOf("chosen", event.target);
    return;
  }
  playsByKeys = true;
  const isControl = (event.ctrlKey || event.metaKey) && !isAltGraph;
  // The browser keeps its own shortcuts, except where undo and redo lie.
  if (!isControl || /^Key[YZ]$/.test(event.code)) event.preventDefault();
  const held = isControl ? (event.shiftKey ? "control-shift" : "control") : "plain";
  tell(`${event.repeat ? "repeat" : "key"} ${held} ${event.key}`);
}

/**
 * Tells an edit of a field as the keys that would make it. Android's keyboards name no keys.
 * @param {Event} event
 */
function readField({ target }) {
  const field = /** @type {HTMLInputElement} */ (target);
  // The mirror keeps the game's text as the field's default.
  const [before, after] = [[...field.defaultValue], [...field.value]];
  let kept = 0;
  while (kept < before.length && before[kept] === after[kept]) kept += 1;
  const keys = [...before.slice(kept).fill("Backspace"), ...after.slice(kept)];
  tell(...keys.map((key) => `key plain ${key}`));
}

/** @param {ClipboardEvent} event */
function paste(event) {
  event.preventDefault();
  tell(`paste ${event.clipboardData?.getData("text/plain") ?? ""}`);
}

async function tellFocus() {
  const hasFocus = () => document.hasFocus() && !document.hidden;
  // The clock starts again only once it is known that no other tab has taken the game.
  if (hasFocus()) await followOtherTabs();
  else void followOtherTabs();
  tell(`focus ${hasFocus()}`);
}

function tellPreferences() {
  const wanted = PREFERENCES.filter(([, query]) => query.matches);
  tellSoon(`prefers ${wanted.map(([name]) => name).join(" ")}`);
}

/** Asks for a frame when the window moves to a screen of another pixel ratio. */
function watchPixelRatio() {
  requestFrame();
  const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  ratio.addEventListener("change", watchPixelRatio, { once: true });
}

export function listen() {
  onPointer("pointerdown", press);
  onPointer("pointermove", (event) => tellSoon(`moved ${place(event)}`));
  onPointer("pointerup", lift);
  // A finger leaves after each tap, and that must not part the two taps of a double one. To pass
  // between an element and the canvas is not to leave.
  onPointer("pointerleave", (event) => event.relatedTarget || tellSoon(`moved ${NOWHERE}`));
  onPointer("pointercancel", () => tellSoon("lost"));
  onPicture("wheel", turnWheel);
  onPicture("mousedown", dropFocus);
  onPicture("contextmenu", prevent);
  addEventListener("keydown", pressKey);
  element("mirror").addEventListener("input", readField);
  addEventListener("paste", paste);
  addEventListener("focus", tellFocus);
  addEventListener("blur", tellFocus);
  document.addEventListener("visibilitychange", tellFocus);
  addEventListener("pagehide", () => tell("focus false"));
  addEventListener("resize", requestFrame);
  watchPixelRatio();
  for (const [, query] of PREFERENCES) query.addEventListener("change", tellPreferences);
  tellPreferences();
  if (document.hidden) void tellFocus();
}
