/** Loads the game, and joins it to the page. gl.js, which is miniquad's, gives it WebGL. */

import * as address from "./address.js";
import { element, language, showMessage, words } from "./cover.js";
import * as frames from "./frames.js";
import * as host from "./host.js";
import * as input from "./input.js";
import * as memory from "./memory.js";
import * as output from "./output.js";

const { offer, textAt } = memory;

/** @type {Record<string, (...numbers: number[]) => unknown>} */
const imports = {
  // These two take the place of miniquad's own.
  setup_canvas_size: frames.fitCanvas,
  run_animation_loop() {},

  carpet_address: () => offer(address.ownAddress()),
  carpet_fragment: () => offer(address.fragment()),
  carpet_language: () => offer(language),
  carpet_is_touch: () => input.isTouch,
  carpet_show_title(start, length) {
    document.title = textAt(start, length);
  },
  carpet_show_place: (link, length, pages) => address.showPlace(textAt(link, length), pages),
  carpet_show_keyboard: (isWanted) => input.showKeyboard(isWanted !== 0),
};

/** @param {string} name */
function appFile(name) {
  return new URL(name, import.meta.url).href;
}

async function play() {
  const ours = [imports, frames.imports, host.imports, memory.imports, output.imports];
  Object.assign(importObject.env, ...ours);
  const download = fetch(appFile("carpet.wasm"));
  const { instance } = await WebAssembly.instantiateStreaming(download, importObject);
  wasm_exports = /** @type {typeof wasm_exports} */ (instance.exports);
  wasm_memory = wasm_exports.memory;
  await host.takeTurn(() => {
    wasm_exports.main();
    address.listen();
    input.listen();
    frames.startFrames();
    element("cover").hidden = true;
  });
  // A page that is not served securely has no service worker, and plays only online.
  navigator.serviceWorker?.register("worker.js").catch(() => {});
}

document.documentElement.lang = language;
document.title = words.title;
element("field").ariaLabel = words.field;
element("manifest").setAttribute("href", appFile(`${language}.webmanifest`));

// All is saved at every move, so a reload is the way back from a lost canvas, or from a rest in
// the browser's cache of pages.
canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
canvas.addEventListener("webglcontextrestored", () => location.reload());
addEventListener("pageshow", (event) => event.persisted && location.reload());

// miniquad gets this same context.
if (canvas.getContext("webgl", { alpha: false, antialias: false, depth: false })) {
  showMessage("loading");
  play().catch((error) => {
    showMessage("failed");
    throw error;
  });
} else {
  showMessage("no-webgl");
}
