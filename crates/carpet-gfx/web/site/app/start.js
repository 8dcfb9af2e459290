/** Loads the game, and joins it to the page. gl.js, which is miniquad's, gives it WebGL. */

import * as address from "./address.js";
import * as cover from "./cover.js";
import { instantiate, isWhole, keepForOffline } from "./download.js";
import * as frames from "./frames.js";
import * as host from "./host.js";
import * as input from "./input.js";
import * as memory from "./memory.js";
import * as output from "./output.js";
import * as reader from "./reader.js";
import * as sound from "./sound.js";

/** How long the player reads that the picture is lost, unless the browser restores it sooner. */
const LOST_PICTURE_MS = 2000;

const { offer, textAt } = memory;

/** @type {Record<string, (...numbers: number[]) => unknown>} */
const imports = {
  // These two take the place of miniquad's own.
  setup_canvas_size: frames.fitCanvas,
  run_animation_loop() {},

  carpet_address: () => offer(address.ownAddress()),
  carpet_fragment: () => offer(address.fragment()),
  carpet_language: () => offer(cover.browsersLanguage),
  carpet_is_touch: () => input.isTouch,
  carpet_show_language: (start, length) => cover.showLanguage(textAt(start, length)),
  carpet_show_title(start, length) {
    document.title = textAt(start, length);
  },
  carpet_show_place: (link, length, pages) => address.showPlace(textAt(link, length), pages),
};

async function play() {
  const modules = [frames, host, memory, output, reader, sound];
  Object.assign(importObject.env, imports, ...modules.map((module) => module.imports));
  wasm_exports = /** @type {typeof wasm_exports} */ ((await instantiate(importObject)).exports);
  wasm_memory = wasm_exports.memory;
  await host.takeTurn(() => {
    wasm_exports.main();
    for (const module of [address, host, input, output, reader, sound]) module.listen();
    cover.hideCover();
    frames.startFrames();
  });
  // Where storage is refused or full, the game plays only online.
  keepForOffline().catch(() => {});
}

/** @param {Event} event */
function losePicture(event) {
  event.preventDefault();
  frames.stopFrames();
  cover.showMessage("picture-lost");
  setTimeout(() => location.reload(), LOST_PICTURE_MS);
}

// gl.js stops the page with an alert where WEBGL_depth_texture is missing, which the game does not
// use, and at each call on a lost canvas.
window.alert = console.warn;

// All is saved at every move, so a reload is the way back from a lost canvas, or from a rest in
// the browser's cache of pages.
canvas.addEventListener("webglcontextlost", losePicture);
canvas.addEventListener("webglcontextrestored", () => location.reload());
addEventListener("pageshow", (event) => event.persisted && location.reload());

if (cover.canPlay) {
  play().catch((error) => {
    const isTooOld = error instanceof WebAssembly.CompileError && isWhole();
    cover.showMessage(isTooOld ? "too-old" : "failed");
    console.error(error);
  });
}
