/** A calypso for marimba in G major, sixteen bars, and a variation of it for each later chapter. */

import { overChords, type Tune, type Voice } from "../../../audio/synth/score.ts";
import { noise, tone } from "../../../audio/synth/voices.ts";

/** Each chord's root, third and fifth in the bass, and the two notes that answer the tune. */
const CHORDS: Record<string, string[]> = {
  G: ["G2", "B2", "D3", "B3+D4"],
  C: ["C3", "E3", "G2", "C4+E4"],
  D: ["D3", "F#2", "A2", "A3+F#4"],
  Em: ["E2", "G2", "B2", "B3+E4"],
  Am: ["A2", "C3", "E3", "C4+E4"],
};
const BARS = "G C D G G C D G Em C G D Em Am D D".split(" ").map((name) => CHORDS[name] ?? []);

const MELODY = `
  D5 .  B4 D5 .  G5 .  D5 | E5 .  C5 E5 .  G5 E5 .  | D5 .  A4 D5 .  F#5 E5 D5| B4 D5 .  B4 G4 .  .  .  |
  D5 D5 B4 D5 .  G5 A5 B5 | .  A5 G5 E5 .  C5 E5 .  | F#5 . A5 F#5 . D5 E5 F#5| G5 .  D5 .  G4 .  .  .  |
  B5 B5 .  G5 .  E5 G5 .  | G5 G5 .  E5 .  C5 E5 .  | D5 .  G5 .  B5 A5 G5 .  | A5 .  F#5 . D5 .  .  .  |
  B5 B5 .  G5 .  E5 G5 B5 | C6 .  A5 .  E5 .  A5 .  | A5 F#5 D5 A5 F#5 D5 C6 . | B5 A5 F#5 E5 D5 C5 A4 . |`;

const KEY = "C D E F# G A B".split(" ");

/** Move every note by some steps of the scale. Two down turns G major into E minor. */
function shifted(bars: string, steps: number): string {
  return bars.replace(/([A-G]#?)(\d)/g, (_, name, octave) => {
    const step = 7 * Number(octave) + KEY.indexOf(name) + steps;
    return `${KEY[step % 7]}${Math.floor(step / 7)}`;
  });
}

/** A bar for each chord, in which 1, 3 and 5 stand for its bass notes and "c" for its answer. */
const following = overChords(BARS, "135c");

export const marimba = (out: AudioNode, decibels: number, notes: number): Voice =>
  tone(out, { strike: { ratio: 4, depth: 4, decay: 0.04 }, envelope: [0.002, 0.42, 0, 0.25], decibels, notes });
const bass = (out: AudioNode) =>
  tone(out, { wave: "triangle", mellow: 600, envelope: [0.006, 0.25, 0.3, 0.7], decibels: -7 });
const shaker = (out: AudioNode) => noise(out, { envelope: [0.012, 0.05, 0, 0.02], decibels: -21 });
const drum = (out: AudioNode) => tone(out, { slide: [4, 0.03], envelope: [0.002, 0.11, 0, 0.04], decibels: -13 });

export const CALYPSO: Tune = {
  bpm: 128,
  stepsPerBeat: 2,
  parts: [
    { bars: MELODY, voice: (out) => marimba(out, -5, 3) },
    { bars: following(". c . c . . c ."), voice: (out) => marimba(out, -13, 4) },
    { bars: following("1 - . 3 - . 5 ."), voice: bass },
    { bars: ". . D4 . . . G3 G3 | . . D4 . . D4 G3 .", voice: drum },
    { bars: "A8 D9 D9 A8", voice: shaker },
  ],
};

/** The marsh: a lazy swing for a flute, with frogs. */
const MARSH: Tune = {
  bpm: 100,
  stepsPerBeat: 2,
  swing: 0.3,
  parts: [
    {
      bars: MELODY.replaceAll(".", "-"),
      voice: (out) => tone(out, { envelope: [0.05, 0.3, 0.6, 0.2], decibels: -14 }),
    },
    { bars: following(". . c . . . c ."), voice: (out) => marimba(out, -12, 4) },
    { bars: following("1 - 3 - 5 - 3 -"), voice: bass },
    {
      bars: ". . . G3 . . . . | . . . G3 . . D3 D3",
      voice: (out) =>
        tone(out, { wave: "square", mellow: 900, slide: [-7, 0.08], envelope: [0.01, 0.1, 0, 0.04], decibels: -19 }),
    },
  ],
};

/** The hollow: a music box, on tiptoe in E minor. */
const HOLLOW: Tune = {
  bpm: 92,
  stepsPerBeat: 2,
  parts: [
    {
      bars: shifted(MELODY, -2),
      voice: (out) =>
        tone(out, {
          strike: { ratio: 3.5, depth: 2, decay: 0.2 },
          envelope: [0.002, 0.9, 0, 0.6],
          decibels: -9,
          notes: 3,
        }),
    },
    {
      bars: shifted(following("c - - - - - - -"), -2),
      voice: (out) => tone(out, { wave: "triangle", envelope: [0.4, 0.5, 0.7, 0.6], decibels: -19, notes: 2 }),
    },
    { bars: shifted(following("1 . . 5 . . 3 ."), -2), voice: bass },
  ],
};

/** The oak: a harvest dance for fiddle and guitar. */
const OAK: Tune = {
  bpm: 138,
  stepsPerBeat: 2,
  swing: 0.15,
  parts: [
    {
      bars: MELODY,
      voice: (out) => tone(out, { wave: "sawtooth", mellow: 2200, envelope: [0.02, 0.15, 0.6, 0.1], decibels: -11 }),
    },
    {
      bars: following(". . c c . . c ."),
      voice: (out) =>
        tone(out, {
          strike: { ratio: 1, depth: 5, decay: 0.12 },
          envelope: [0.003, 0.3, 0, 0.15],
          decibels: -11,
          notes: 4,
        }),
    },
    { bars: following("1 - . . 5 - . ."), voice: bass },
    { bars: "G3 . D4 . G3 G3 D4 .", voice: drum },
    { bars: ". D9", voice: shaker },
  ],
};

export const VARIATIONS = [MARSH, HOLLOW, OAK];
