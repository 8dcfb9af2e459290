/** Runs the game's frames, and hands it the page's events. Nothing runs while the game is idle. */

import { element, showMessage } from "./cover.js";
import { bytesAt, game, offer } from "./memory.js";

export const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));

/** @type {string[]} Events, as platform/browser/events.rs reads them. */
const events = [];
let canRun = false;
let timer = 0;
let request = 0;

/** Gives the canvas one pixel for each of the screen's. A new size clears it, and is drawn anew. */
export function fitCanvas() {
  const box = canvas.getBoundingClientRect();
  const width = Math.max(1, Math.round(box.width * devicePixelRatio));
  const height = Math.max(1, Math.round(box.height * devicePixelRatio));
  if (canvas.width === width && canvas.height === height) return;
  canvas.width = width;
  canvas.height = height;
}

function runFrame() {
  if (!canRun) return;
  clearTimeout(timer);
  cancelAnimationFrame(request);
  request = 0;
  // The game must not be entered again by an event that it causes, nor after it has failed.
  canRun = false;
  try {
    fitCanvas();
    game.carpet_frame();
    canRun = true;
  } catch (error) {
    showMessage("stopped");
    throw error;
  }
}

export function startFrames() {
  canRun = true;
  runFrame();
}

export function stopFrames() {
  canRun = false;
}

export function requestFrame() {
  request ||= requestAnimationFrame(runFrame);
}

/**
 * Tells the game of an event at the next frame.
 * @param {string} event
 */
export function tellSoon(event) {
  events.push(event);
  requestFrame();
}

/**
 * Tells the game of events at once. A hidden tab gets no next frame, and Safari allows sound, the
 * clipboard and the keyboard only from within a gesture.
 * @param {string[]} events
 */
export function tell(...events) {
  events.forEach(tellSoon);
  runFrame();
}

export function listen() {
  // Safari may clear the canvas of a tab that is out of view, and does not say so.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || !canRun) return;
    game.carpet_forget_picture();
    requestFrame();
  });
}

/** @type {Record<string, (...numbers: number[]) => unknown>} */
export const imports = {
  carpet_next_event: () => offer(events.shift()),
  carpet_schedule_frame(delayMs) {
    if (delayMs === 0) requestFrame();
    else timer = setTimeout(requestFrame, Math.ceil(delayMs));
  },
  carpet_width: () => canvas.width,
  carpet_height: () => canvas.height,
  carpet_scale: () => devicePixelRatio,
  carpet_show_pixels(lent, width, left, top) {
    const { byteOffset, length } = bytesAt(lent);
    const pixels = new Uint8ClampedArray(game.memory.buffer, byteOffset, length);
    context.putImageData(new ImageData(pixels, width), left, top);
  },
};
