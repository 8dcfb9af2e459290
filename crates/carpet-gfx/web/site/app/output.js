/** What the game does outside its canvas: sound, the clipboard, files, and full screen. */

import { tell } from "./frames.js";
import { bytesAt, textAt } from "./memory.js";

/** How long after the last sound the audio device is let go of. */
const QUIET_MS = 5000;
/** How long a download is given to start. */
const DOWNLOAD_MS = 60000;

/** @type {AudioContext | undefined} */
let audio;
let quietTimer = 0;

/** A refusal by the browser leaves the game as it is. */
function ignore() {}

/** @type {Record<string, (...numbers: number[]) => void>} */
export const imports = {
  carpet_play_sound(start, count, sampleRate) {
    const device = (audio ??= new AudioContext());
    const buffer = new AudioBuffer({ length: count, sampleRate });
    buffer.copyToChannel(new Float32Array(wasm_memory.buffer, start >>> 0, count), 0);
    const source = new AudioBufferSourceNode(device, { buffer });
    source.connect(device.destination);
    source.start();
    device.resume().catch(ignore);
    clearTimeout(quietTimer);
    quietTimer = setTimeout(() => device.suspend(), buffer.duration * 1000 + QUIET_MS);
  },
  carpet_copy(start, length) {
    navigator.clipboard?.writeText(textAt(start, length)).catch(ignore);
  },
  carpet_download(name, nameLength, start, length) {
    const link = document.createElement("a");
    link.download = textAt(name, nameLength);
    link.href = URL.createObjectURL(new Blob([bytesAt(start, length)]));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
  },
  carpet_choose_file(mostBytes) {
    const chooser = document.createElement("input");
    chooser.type = "file";
    chooser.addEventListener("change", async () => {
      const [file] = chooser.files ?? [];
      if (!file) return;
      const event = new Blob(["opened ", file.slice(0, mostBytes)]);
      tell(new Uint8Array(await event.arrayBuffer()));
    });
    chooser.click();
  },
  carpet_toggle_full_screen() {
    if (document.fullscreenElement) document.exitFullscreen().catch(ignore);
    // An iPhone has no full screen for a page.
    else document.documentElement.requestFullscreen?.().catch(ignore);
  },
};
