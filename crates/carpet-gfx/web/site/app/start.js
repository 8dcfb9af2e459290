/** Loads the game, and joins it to the page. */

import * as address from "./address.js";
import * as awake from "./awake.js";
import * as cover from "./cover.js";
import * as download from "./download.js";
import * as frames from "./frames.js";
import * as host from "./host.js";
import * as input from "./input.js";
import * as memory from "./memory.js";
import * as output from "./output.js";
import * as reader from "./reader.js";
import * as sound from "./sound.js";
import * as tabs from "./tabs.js";

/** How long the player reads that the picture is lost, unless the browser restores it sooner. */
const LOST_PICTURE_MS = 2000;

const { offer, textAt } = memory;

/** @type {Record<string, (...numbers: number[]) => unknown>} */
const imports = {
  carpet_language: () => offer(cover.browsersLanguage),
  carpet_is_touch: () => input.isTouch,
  carpet_show_language: (code) => cover.followLanguage(textAt(code)),
  carpet_show_title(title) {
    document.title = textAt(title);
  },
};

async function play() {
  const modules = [address, awake, download, frames, host, memory, output, reader, sound, tabs];
  Object.assign(imports, ...modules.map((module) => module.imports));
  // miniquad is linked for macroquad's geometry. Its exports, which nothing calls, have imports too.
  const env = new Proxy(imports, { get: (ours, name) => ours[String(name)] ?? (() => 0) });
  const coming = [download.bringFirstParts(), host.lookAtOtherTabs()];
  const [instance] = await Promise.all([download.instantiate({ env }), ...coming]);
  memory.adopt(instance);
  // Another tab may have played on during the download.
  await host.lookAtOtherTabs();
  frames.fitCanvas();
  memory.game.main();
  for (const module of [address, awake, frames, host, input, output, reader, sound])
    module.listen();
  cover.hideCover();
  frames.startFrames();
  // Where storage is refused or full, the game plays only online.
  download.keepForOffline().catch(() => {});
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
    console.error(error);
    const isTooOld = error instanceof WebAssembly.CompileError && download.isWhole();
    if (isTooOld) cover.showMessage("too-old");
    else failToLoad();
  });
}
