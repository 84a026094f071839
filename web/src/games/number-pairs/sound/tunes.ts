/** A slow piano piece in E flat major, sixteen bars, over a soft beat, and a variation for each later notebook. */

import { overChords, type Tune } from "../../../audio/synth/score.ts";
import { noise, tone } from "../../../audio/synth/voices.ts";

/** The left hand: a bass note, its fifth, and a chord. */
const CHORDS: Record<string, string[]> = {
  Eb: ["Eb2", "Bb2", "G3+Bb3+D4"],
  Gm: ["G2", "D3", "Bb3+D4+F4"],
  Ab: ["Ab2", "Eb3", "G3+C4+Eb4"],
  Bb: ["Bb2", "F3", "Ab3+C4+D4"],
  Cm: ["C3", "G2", "Bb3+Eb4+G4"],
  Fm: ["F2", "C3", "Ab3+Eb4+G4"],
};
const BARS = "Eb Gm Ab Bb Eb Cm Fm Bb Ab Gm Fm Eb Ab Gm Fm Bb".split(" ").map((name) => CHORDS[name] ?? []);

const MELODY = `
  G4 -  -  Bb4 D5 - -  -  | .  .  D5 C5 Bb4 - -  -  | C5 -  -  Eb5 G5 - F5 -  | D5 -  -  -  .  .  .  .  |
  G4 -  -  Bb4 D5 - F5 -  | Eb5 - -  D5 Bb4 - G4 -  | Ab4 - -  C5 G4 -  -  -  | F4 -  -  -  .  .  .  .  |
  .  .  G5 -  Eb5 - C5 -  | .  .  F5 -  D5 -  Bb4 - | .  .  Eb5 - C5 -  Ab4 C5| Bb4 - -  -  -  -  .  .  |
  .  .  G5 -  Bb5 - G5 -  | F5 -  -  D5 -  -  Bb4 - | C5 -  Eb5 - G4 -  Ab4 - | F4 -  -  -  -  -  .  .  |`;

const piano = (out: AudioNode, decibels: number, notes: number) =>
  tone(out, {
    wave: "triangle",
    strike: { ratio: 2, depth: 1.4, decay: 0.25 },
    mellow: 1900,
    envelope: [0.006, 2.2, 0.08, 0.7],
    decibels,
    notes,
  });

/** A bar for each chord, in which 1 and 5 stand for its bass notes and "c" for the chord. */
const following = overChords(BARS, "15c");

export const STUDY: Tune = {
  bpm: 68,
  stepsPerBeat: 2,
  swing: 0.16,
  parts: [
    { bars: MELODY, voice: (out) => piano(out, -5, 3) },
    {
      bars: following("1 - - - - 5 - -"),
      voice: (out) => piano(out, -5, 2),
    },
    {
      bars: following(". c - - - - c -"),
      voice: (out) => piano(out, -13, 6),
    },
    {
      bars: "Bb1 . . . . Bb1 . .",
      voice: (out) => tone(out, { slide: [12, 0.07], envelope: [0.006, 0.2, 0, 0.05], decibels: -14 }),
    },
    { bars: ". . F7 . . . F7 .", voice: (out) => noise(out, { envelope: [0.01, 0.13, 0, 0.05], decibels: -19 }) },
  ],
};

const pluck = (out: AudioNode, decibels: number, notes: number) =>
  tone(out, { strike: { ratio: 1, depth: 3, decay: 0.15 }, envelope: [0.003, 0.7, 0, 0.3], decibels, notes });

/** The nature diary: a flute and a guitar. */
const GARDEN: Tune = {
  bpm: 82,
  stepsPerBeat: 2,
  parts: [
    { bars: MELODY, voice: (out) => tone(out, { envelope: [0.07, 0.2, 0.7, 0.25], decibels: -12, notes: 2 }) },
    { bars: following("1 - c - 5 - c c"), voice: (out) => pluck(out, -9, 6) },
  ],
};

/** The travel journal: an accordion on a train. */
const TRAVEL: Tune = {
  bpm: 100,
  stepsPerBeat: 2,
  swing: 0.2,
  parts: [
    {
      bars: MELODY,
      voice: (out) =>
        tone(out, { wave: "sawtooth", mellow: 1700, envelope: [0.04, 0.2, 0.7, 0.15], decibels: -15, notes: 2 }),
    },
    { bars: following("1 . c . 5 . c ."), voice: (out) => pluck(out, -7, 5) },
    { bars: "F7 C8", voice: (out) => noise(out, { envelope: [0.01, 0.08, 0, 0.04], decibels: -22 }) },
  ],
};

/** The star atlas: a lullaby for bells. */
const STARS: Tune = {
  bpm: 60,
  stepsPerBeat: 2,
  parts: [
    {
      bars: MELODY,
      voice: (out) =>
        tone(out, {
          strike: { ratio: 4, depth: 1.5, decay: 0.3 },
          envelope: [0.003, 1.8, 0, 1],
          decibels: -8,
          notes: 4,
        }),
    },
    { bars: following("1 - - - - - - -"), voice: (out) => piano(out, -5, 2) },
    {
      bars: following("c - - - - - - -"),
      voice: (out) => tone(out, { wave: "triangle", envelope: [0.9, 0.5, 0.7, 1], decibels: -21, notes: 6 }),
    },
  ],
};

export const VARIATIONS = [GARDEN, TRAVEL, STARS];
