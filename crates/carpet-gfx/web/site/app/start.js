/** Loads the game, and joins it to the page. */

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
  // miniquad is linked for macroquad's geometry. Its exports, which nothing calls, need these two.
  fs_get_buffer_size() {},
  fs_take_buffer() {},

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
  const env = Object.assign(imports, ...modules.map((module) => module.imports));
  memory.adopt(await instantiate({ env }));
  await host.takeTurn(() => {
    frames.fitCanvas();
    memory.game.main();
    for (const module of [address, host, input, output, reader, sound]) module.listen();
    cover.hideCover();
    frames.startFrames();
  });
  // Where storage is refused or full, the game plays only online.
  keepForOffline().catch(() => {});
}

function losePicture() {
  frames.stopFrames();
  cover.showMessage("picture-lost");
  setTimeout(() => location.reload(), LOST_PICTURE_MS);
}

// All is saved at every move, so a reload is the way back from a lost canvas, or from a rest in
// the browser's cache of pages.
frames.canvas.addEventListener("contextlost", losePicture);
frames.canvas.addEventListener("contextrestored", () => location.reload());
addEventListener("pageshow", (event) => event.persisted && location.reload());

if (cover.canPlay) {
  play().catch((error) => {
    const isTooOld = error instanceof WebAssembly.CompileError && isWhole();
    cover.showMessage(isTooOld ? "too-old" : "failed");
    console.error(error);
  });
}
