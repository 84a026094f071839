import { readPart, type Step, type Tune, type Voice } from "./score.ts";
import { gainOf } from "./voices.ts";

const MUSIC_LEVEL = 0.16;
const FADE_SECONDS = 0.04;
/** Notes are handed to the audio clock this far ahead, which keeps the music steady while the page is busy drawing. */
const AHEAD_SECONDS = 0.3;
const TOP_UP_MS = 80;
const LIMITER = { threshold: -3, knee: 0, ratio: 20, attack: 0.003, release: 0.01 };

type Part = Tune["parts"][number];
type Player = { play: Voice; steps: (Step | null)[] };

export type Effects = Record<string, (time: number, amount: number) => void>;

/** A game's music and effects. Every game has a `tick`, for buttons. */
export interface Soundtrack {
  tune: Tune;
  /** The tunes of the chapters after the first. */
  variations?: Tune[];
  /** Decibels that bring it level with the other games, as benchmarks/sound.py measures them. */
  trim?: { music: number; effects: number };
  effects(out: AudioNode): Effects;
}

export class Mixer {
  private readonly music: GainNode;
  private readonly effects: Effects;
  /** Each part with its instrument, from when it is first wanted. */
  private readonly players = new Map<Part, Player>();
  private tune: Tune;
  /** The tune's next step, and its time on the audio clock. */
  private step = 0;
  private stepAt = 0;
  private timer?: number;
  private effectsOn = false;

  constructor(
    private readonly context: BaseAudioContext,
    private readonly soundtrack: Soundtrack,
  ) {
    const out = new DynamicsCompressorNode(context, LIMITER);
    const effects = new GainNode(context, { gain: gainOf(soundtrack.trim?.effects) });
    this.music = new GainNode(context, { gain: 0 });
    for (const channel of [this.music, effects]) channel.connect(out);
    out.connect(context.destination);
    this.effects = soundtrack.effects(effects);
    this.tune = soundtrack.tune;
  }

  choose(chapter: number): void {
    const tunes = [this.soundtrack.tune, ...(this.soundtrack.variations ?? [])];
    const tune = tunes[(chapter - 1) % tunes.length] as Tune;
    if (tune !== this.tune) [this.tune, this.step] = [tune, 0];
  }

  set(music: boolean, effects: boolean): void {
    const { context } = this;
    const level = music ? MUSIC_LEVEL * gainOf(this.soundtrack.trim?.music) : 0;
    this.effectsOn = effects;
    this.music.gain.setTargetAtTime(level, context.currentTime, FADE_SECONDS);
    if (music) this.timer ??= window.setInterval(() => this.playUntil(context.currentTime + AHEAD_SECONDS), TOP_UP_MS);
    else this.timer = void clearInterval(this.timer);
  }

  play(name: string, amount: number): void {
    if (this.effectsOn) this.effects[name]?.(this.context.currentTime + 0.01, amount);
  }

  /** One step after another plays every part, so the loop has no seam: its end is a step like any other. */
  playUntil(time: number): void {
    const { bpm, stepsPerBeat, swing = 0, parts } = this.tune;
    const seconds = 60 / bpm / stepsPerBeat;
    // After a pause or a stall the tune goes on from where it was, so late notes are never played in a heap.
    this.stepAt = Math.max(this.stepAt, this.context.currentTime);
    for (; this.stepAt < time; this.stepAt += seconds, this.step++) {
      const at = this.stepAt + (this.step % 2) * swing * seconds;
      for (const { play, steps } of parts.map((part) => this.playerOf(part))) {
        const { pitches = [], length = 0 } = steps[this.step % steps.length] ?? {};
        for (const pitch of pitches) play(pitch, at, length * seconds * 0.92, this.step % stepsPerBeat ? 0.8 : 1);
      }
    }
  }

  private playerOf(part: Part): Player {
    const player = this.players.get(part) ?? { play: part.voice(this.music), steps: readPart(part.bars) };
    this.players.set(part, player);
    return player;
  }
}
