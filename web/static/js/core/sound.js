// Quiet sounds, made on the spot: nothing to download.

import { settings } from "./settings.js";

/** Each note is its pitch in Hz, its start and its length in seconds. */
const SOUNDS = {
  move: [[330, 0, 0.07]],
  capture: [
    [260, 0, 0.07],
    [190, 0.07, 0.11],
  ],
  notice: [
    [660, 0, 0.12],
    [880, 0.09, 0.18],
  ],
  start: [
    [392, 0, 0.16],
    [587, 0.12, 0.3],
  ],
  win: [
    [523, 0, 0.2],
    [659, 0.11, 0.2],
    [784, 0.22, 0.45],
  ],
  end: [
    [440, 0, 0.22],
    [349, 0.16, 0.45],
  ],
};
const VOLUME = 0.09;

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  if (!settings.sound || audio?.state !== "running") return;
  for (const [frequency, delay, length] of SOUNDS[name]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(VOLUME, start + 0.004);
    envelope.gain.exponentialRampToValueAtTime(0.0001, start + length);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

/** Browsers allow sound only once it has been started from a click or a key. */
function unlock() {
  if (!settings.sound) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

addEventListener("click", unlock);
addEventListener("keydown", unlock);
