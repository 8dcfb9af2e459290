/** Plays the game's sounds. */

import { game } from "./memory.js";

/** How long after the last sound the audio device is let go of. */
const QUIET_MS = 5000;

/** @type {AudioContext | undefined} */
let audio;
let quietTimer = 0;
/** @type {AudioBufferSourceNode | undefined} The one sound that waits for the device to wake. */
let waiting;

/**
 * @param {AudioContext} device
 * @param {AudioBufferSourceNode} source
 */
async function play(device, source) {
  if (device.state !== "running") {
    waiting = source;
    await device.resume();
    if (waiting !== source) return;
  }
  source.connect(device.destination);
  source.start();
  clearTimeout(quietTimer);
  quietTimer = setTimeout(() => device.suspend(), QUIET_MS);
}

/** @type {Record<string, (...numbers: number[]) => void>} */
export const imports = {
  carpet_play_sound(start, count, sampleRate) {
    audio ??= new AudioContext();
    const buffer = new AudioBuffer({ length: count, sampleRate });
    buffer.copyToChannel(new Float32Array(game.memory.buffer, start >>> 0, count), 0);
    // With no device, the game is silent.
    play(audio, new AudioBufferSourceNode(audio, { buffer })).catch(() => {});
  },
};

export function listen() {
  // On iOS the end of a drag does not wake the device, but the next tap does. The drag's sound would
  // then come too late.
  addEventListener("pointerdown", () => (waiting = undefined));
}
