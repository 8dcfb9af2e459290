/**
 * The pointer, the keys and a phone's keyboard. miniquad's own listeners are not used: they lose a
 * drag at the window's edge, and tell neither a held key's repeats nor the letter with Ctrl.
 */

import { element } from "./cover.js";
import { requestFrame, tell, tellSoon } from "./frames.js";
import { lookAtOtherTabs } from "./host.js";

export const isTouch = matchMedia("(pointer: coarse)").matches;

const GAME_KEY = /^(.|Enter|Tab|Escape|Backspace|Arrow.*|Page.*|Home|End|F1)$/u;
const RIGHT_BUTTON = 2;
/** What the hidden field starts with, so that there is always something for Backspace to remove. */
const FILLER = " ".repeat(200);

const field = /** @type {HTMLInputElement} */ (element("field"));
let fieldText = "";
let isTyping = false;

/** @param {PointerEvent} event */
function place(event) {
  const box = canvas.getBoundingClientRect();
  const x = ((event.clientX - box.left) * canvas.width) / box.width;
  const y = ((event.clientY - box.top) * canvas.height) / box.height;
  return `${x} ${y}`;
}

/**
 * Listens to the mouse, or to the first finger only.
 * @param {"pointerdown" | "pointermove" | "pointerup" | "pointerleave"} type
 * @param {(event: PointerEvent) => void} listener
 */
function onPointer(type, listener) {
  canvas.addEventListener(type, (event) => event.isPrimary && listener(event));
}

/** @param {PointerEvent} event */
function press(event) {
  void lookAtOtherTabs();
  if (event.button === RIGHT_BUTTON) tell(`right ${place(event)}`);
  if (event.button !== 0) return;
  canvas.setPointerCapture(event.pointerId);
  tellSoon(`down ${place(event)}`);
}

/** @param {PointerEvent} event */
function release(event) {
  tell(`up ${place(event)}`);
  // The player may have put the keyboard away.
  if (isTyping) field.focus();
}

/** @param {WheelEvent} event */
function turnWheel(event) {
  const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
  tellSoon(isInPixels ? `pan ${event.deltaY * devicePixelRatio}` : `wheel ${event.deltaY}`);
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  // Shift+Tab is the keyboard's way out of the page.
  const isWayOut = event.key === "Tab" && event.shiftKey;
  const isAltGraph = event.getModifierState("AltGraph");
  if (!GAME_KEY.test(event.key) || isWayOut || (event.altKey && !isAltGraph)) return;
  const isControl = (event.ctrlKey || event.metaKey) && !isAltGraph;
  // The browser keeps its own shortcuts, except where undo and redo lie.
  if (!isControl || /^Key[YZ]$/.test(event.code)) event.preventDefault();
  const held = isControl ? (event.shiftKey ? "control-shift" : "control") : "plain";
  void lookAtOtherTabs();
  tell(`${event.repeat ? "repeat" : "key"} ${held} ${event.key}`);
}

/** Android's keyboards name no keys, so what they did is read from the field. */
function readField() {
  const before = [...fieldText];
  const after = [...field.value];
  fieldText = field.value;
  let kept = 0;
  while (kept < before.length && before[kept] === after[kept]) kept += 1;
  const keys = [...before.slice(kept).fill("Backspace"), ...after.slice(kept)];
  for (const key of keys) tellSoon(`key plain ${key}`);
}

/** @param {ClipboardEvent} event */
function paste(event) {
  event.preventDefault();
  tell(`paste ${event.clipboardData?.getData("text/plain") ?? ""}`);
}

function tellFocus() {
  void lookAtOtherTabs();
  tell(`focus ${document.hasFocus() && !document.hidden}`);
}

/** @param {StorageEvent} event */
function followOtherTab(event) {
  void lookAtOtherTabs();
  if (event.key?.endsWith("/history.txt")) tell("history");
}

/** Asks for a frame when the window moves to a screen of another pixel ratio. */
function watchPixelRatio() {
  requestFrame();
  const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  ratio.addEventListener("change", watchPixelRatio, { once: true });
}

/**
 * Raises a phone's keyboard, or puts it away.
 * @param {boolean} isWanted
 */
export function showKeyboard(isWanted) {
  if (!isTouch || isWanted === isTyping) return;
  isTyping = isWanted;
  field.value = fieldText = FILLER;
  if (isWanted) field.focus();
  else field.blur();
}

export function listen() {
  onPointer("pointerdown", press);
  onPointer("pointermove", (event) => tellSoon(`moved ${place(event)}`));
  onPointer("pointerup", release);
  onPointer("pointerleave", () => tellSoon("lost"));
  canvas.addEventListener("wheel", turnWheel, { passive: true });
  // These would open a menu, zoom, or take the focus from the field.
  for (const type of ["contextmenu", "touchend"]) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault());
  }
  addEventListener("keydown", pressKey);
  field.addEventListener("input", readField);
  addEventListener("paste", paste);
  addEventListener("focus", tellFocus);
  addEventListener("blur", tellFocus);
  document.addEventListener("visibilitychange", tellFocus);
  addEventListener("pagehide", () => tell("focus false"));
  addEventListener("storage", followOtherTab);
  addEventListener("resize", requestFrame);
  watchPixelRatio();
  if (document.hidden) tellFocus();
}
