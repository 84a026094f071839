import { Box3, Vector3 } from "three";
import { sound } from "../../../audio/sound.ts";
import type { Hint } from "../../../bridge/types.ts";
import { ENGLISH } from "../../../i18n/language.ts";
import { t } from "../../../i18n/messages.ts";
import { WIDE } from "../../../platform/device.ts";
import type { Advice, Board, Refused, SendMove, Shown } from "../../../play/board.ts";
import { rowAndColumn } from "../../../stage/cells.ts";
import { Mirror } from "../../../stage/mirror.ts";
import { Pin } from "../../../stage/overlay.ts";
import { followPointer } from "../../../stage/pointer.ts";
import type { Point, Rect, Stage } from "../../../stage/stage.ts";
import { keepNote, recallNote } from "../../../storage/notes.ts";
import { announce, toast } from "../../../ui/toast.ts";
import { prefs } from "../prefs.ts";
import type { Wordling, WordView } from "../types.gen.ts";
import { describeTile, shown, spell } from "../words.ts";
import { Drifters } from "./drifters.ts";
import { Effects } from "./effects.ts";
import { KeyMirror } from "./key-mirror.ts";
import { BLANK, drawnLetters, loadFont } from "./keyboards.ts";
import { type Box, keyAt, keysOf, type Layout, layOut } from "./layout.ts";
import type { Mark } from "./palette.ts";
import { DEPTH, Slab, Slabs } from "./slabs.ts";
import { Sprout } from "./sprout.ts";
import { followTyping } from "./typing.ts";

/** What the top bar, the buttons and a clue need, above a keyboard that stands beside the grid. */
const ABOVE_KEYS = 220;

export class WordBoard implements Board<Wordling> {
  private keys = new Map<string, Slab>();
  private language = "";
  private readonly slabs: Slabs;
  private readonly effects: Effects;
  private readonly mirror: Mirror;
  private readonly keyMirror: KeyMirror;
  private readonly sprout: Sprout;
  private readonly lesson: Pin;
  private readonly hand: Pin;
  private tiles: Slab[][] = [];
  private view?: WordView;
  private places?: Layout;
  /** The letters typed but not yet entered, and the hint that shows faintly behind them. */
  private draft = "";
  private suggestion = "";
  private caption = "";
  private teaching = false;
  private attemptId: string | null = null;

  constructor(
    private readonly stage: Stage,
    private readonly play: SendMove,
    /** The language that is likely to be played, and its font, which has loaded. */
    private lettering: [language: string, font: string],
  ) {
    this.slabs = new Slabs(stage, () => [...this.tiles.flat(), ...(this.reviewing ? [] : this.keys.values())]);
    this.effects = new Effects(stage);
    this.mirror = new Mirror(stage.overlay, {
      rectOf: (cell) => this.rectAround(this.places?.tileAt(...rowAndColumn(cell))),
      describe: (cell, letter) => {
        const [row, column] = rowAndColumn(cell);
        return describeTile(letter, this.view?.marks[row]?.[column] as Mark | undefined, this.language);
      },
      activate: () => this.press("enter"),
    });
    this.keyMirror = new KeyMirror(stage.overlay, (key) => this.press(key));
    this.sprout = new Sprout(stage);
    this.lesson = Pin.label(stage, "lesson");
    this.hand = Pin.hand(stage);

    const drifters = new Drifters(stage);
    const glow = document.querySelector<HTMLElement>(".glow");
    stage.camera.position.z = 900;
    stage.onLayout = () => this.layout();
    stage.onAmbient = (seconds) => {
      drifters.place(seconds, this.places?.tray.height ?? 0);
      this.sprout.pose(seconds);
      glow?.style.setProperty("translate", `0 ${-12 + 12 * Math.sin(seconds / 4)}%`);
    };
    const keyUnder = (point: Point | null) => point && this.places && keyAt(this.places, stage.pick(point, DEPTH));
    followPointer(stage.canvas, {
      // A key types as it goes down, so that two thumbs may overlap.
      down: (point) => {
        const key = keyUnder(point);
        if (key) this.press(key);
        else this.blankAt(stage.pick(point, DEPTH));
      },
      over: (point) => stage.canvas.style.setProperty("cursor", keyUnder(point) ? "pointer" : ""),
    });
    followTyping(
      () => this.language,
      (key) => this.press(key),
    );
    prefs.state.subscribe(() => stage.layout());
    this.setLanguage(lettering[0]);
  }

  show({ view, attemptId, lesson }: Shown<Wordling>): void {
    this.stage.motion.finishAll();
    this.effects.clear();
    this.setLanguage(view.language ?? ENGLISH);
    this.tiles = Array.from({ length: view.tries }, (_, row) =>
      Array.from({ length: view.length }, (_, column) =>
        Object.assign(new Slab(spelled(view.board[row], view)?.[column]), {
          mark: view.marks[row]?.[column],
          scale: row < view.board.length ? 1 : 0,
        }),
      ),
    );
    this.teaching = lesson === true;
    this.attemptId = attemptId;
    const [row, typed = ""] = attemptId ? recallNote(attemptId).split(" ") : [];
    this.take(view, row === String(view.board.length) ? typed : onlyModeDiffers(view, this.view) ? this.draft : "");
    this.showOutcome(view);
    for (const tile of this.row) tile.scale = 1;
    this.stage.layout();
  }

  async animate({ view, events }: Shown<Wordling>): Promise<void> {
    const { row } = this;
    this.teaching = false;
    this.take(view);
    for (const event of events) {
      if (event.type !== "marked") continue;
      // The row may hold only a faint suggestion: in a review, or when a hint is entered as it stands.
      for (const [n, tile] of row.entries())
        Object.assign(tile, { label: spelled(event.word, view)?.[n], faint: false });
      await this.effects.reveal(row, event.marks);
    }
    this.showOutcome(view);
    if (view.status !== "lost") this.sprout.bounce(view.status === "won" ? 0.3 : 0.12, view.status === "won" ? 4 : 1);
    this.effects.arrive(this.row);
    if (view.status === "won" && this.places) await this.effects.celebrate(row, this.places.panel);
    if (view.status === "lost") sound("lose");
  }

  refuse({ text }: Refused): Promise<void> {
    toast(text);
    this.sprout.bounce(-0.5);
    return this.effects.shake(this.row);
  }

  point({ move, left = 0, letters }: Hint): Advice {
    this.suggestion = move.slice(0, letters);
    this.teaching = false;
    if (letters) {
      this.caption = t("It begins {letters}", { letters: spell(this.suggestion, this.view) });
      this.showDraft();
      return { shown: this.caption, spoken: this.caption };
    }
    // A made puzzle's word may be a name, which no count of the dictionary's includes.
    if (this.view?.made && !this.reviewing) {
      this.caption = t("Try {word}", { word: shown(move, this.view) });
      this.showDraft();
      return {
        shown: this.caption,
        spoken: t("Try {word}: {letters}.", { word: move, letters: spell(move, this.view) }),
      };
    }
    this.caption = this.reviewing
      ? ""
      : t("Try {word}: {left, plural, one {# answer} other {# answers}} left", { word: shown(move, this.view), left });
    this.showDraft();
    return {
      shown: this.caption,
      spoken: t("Try {word}: {letters}. {left, plural, one {# answer} other {# answers}} left.", {
        word: move,
        letters: spell(move, this.view),
        left,
      }),
    };
  }

  /** A review has no keyboard. */
  private get reviewing(): boolean {
    return this.view !== undefined && this.attemptId === null;
  }

  /** The row being typed. */
  private get row(): Slab[] {
    return (this.view?.status === "playing" && this.tiles[this.view.board.length]) || [];
  }

  private setLanguage(language: string): void {
    if (language === this.language) return;
    const keys = keysOf(language).flat();
    this.language = language;
    this.keys = new Map(keys.map((key) => [key, new Slab(key)]));
    this.keyMirror.setKeys(keys, language);
    this.slabs.setLetters(language, this.lettering[1]);
    if (language === this.lettering[0]) return;
    loadFont(language).then((font) => {
      this.lettering = [language, font];
      if (language === this.language) this.slabs.setLetters(language, font);
    });
  }

  private press(key: string): void {
    if (!this.stage.shown || this.reviewing || this.view?.status !== "playing") return;
    // Letters wait their turn behind a guess, so one typed during a flip lands in the next row.
    this.play(() => (key === "enter" ? this.draft || this.suggestion : this.edit(key)));
    const slab = this.keys.get(key);
    if (slab) this.effects.press(slab);
  }

  /** A finger's Space: a tap on a tile of the row leaves it blank, with any empty ones before it. */
  private blankAt({ x, y }: Point): void {
    const at = this.row.findIndex(({ box }) => Math.max(Math.abs(x - box.x), Math.abs(y - box.y)) < box.width / 2);
    if (at >= 0 && !this.reviewing) this.play(() => this.edit(BLANK, at));
  }

  /** Once the row is full, a letter goes into its first blank. */
  private edit(
    key: string,
    at = this.row[this.draft.length] ? this.draft.length : this.draft.indexOf(BLANK),
  ): undefined {
    const tile = this.row[at];
    if (key === "backspace") this.draft = this.draft.slice(0, -1);
    else if (tile) {
      this.draft = this.draft.slice(0, at).padEnd(at, BLANK) + key + this.draft.slice(at + 1);
      this.effects.pop(tile);
    }
    if (!this.suggestion) this.caption = "";
    announce(this.draft ? spell(this.draft, this.view) : t("The row is empty."));
    this.showDraft();
  }

  private take(view: WordView, draft = ""): void {
    this.view = view;
    this.draft = draft;
    this.suggestion = this.caption = "";
    this.keyMirror.update(view.keys);
    this.showDraft();
  }

  private showOutcome({ keys, status }: WordView): void {
    this.sprout.mood = status === "won" ? "glad" : status === "lost" ? "sad" : "calm";
    for (const [key, slab] of this.keys) slab.mark = keys[key];
    this.stage.invalidate();
  }

  private showDraft(): void {
    const { view, draft, places } = this;
    if (!view) return;
    // The row is noted too, since the game may go on from here on another device.
    if (this.attemptId) keepNote(this.attemptId, draft && `${view.board.length} ${draft}`);
    const letters = this.suggestion.startsWith(draft) ? this.suggestion : draft;
    for (const [n, tile] of this.row.entries()) {
      Object.assign(tile, { label: letters[n] ?? "", faint: n >= draft.length });
    }
    this.mirror.update(this.tiles.map((_, row) => ([...view.board, draft][row] ?? "").padEnd(view.length, ".")));

    this.sprout.gaze = view.status === "playing" ? (2 * draft.length) / view.length - 1 : 0;
    const full = draft.length === view.length && !draft.includes(BLANK);
    const lesson = this.teaching
      ? full
        ? t("Now press Enter")
        : t("Type any {length, number}-letter word", { length: view.length })
      : this.caption;
    const below = lesson && places?.tileAt(Math.min(view.board.length + 1, view.tries - 0.25), 0);
    // Many words begin with an S, or with its Cyrillic twin.
    const key = this.teaching && places?.keys.get(full ? "enter" : draft ? "" : this.keys.has("s") ? "s" : "с");
    this.lesson.show(
      below ? this.stage.project(places?.panel.x ?? 0, below.y - Math.max(0, 22 - below.height / 2), 0) : null,
      lesson,
    );
    this.hand.show(key ? this.stage.project(key.x, key.y, 0) : null);
    this.stage.invalidate();
  }

  private layout(): void {
    const { stage, view } = this;
    if (!view) return;
    const { width, height } = stage.area.getBoundingClientRect();
    stage.fit(new Box3(new Vector3(-width / 2, 0, 0), new Vector3(width / 2, height, 0)));
    const places = layOut(
      width,
      height,
      view.length,
      view.tries,
      this.reviewing ? [] : keysOf(this.language, prefs.value.largeKeys, prefs.value.layout),
      prefs.value.largeKeys,
      matchMedia(WIDE).matches,
    );
    this.places = places;
    for (const [row, tiles] of this.tiles.entries()) {
      for (const [column, tile] of tiles.entries()) tile.box = places.tileAt(row, column);
    }
    for (const [key, box] of places.keys) (this.keys.get(key) as Slab).box = box;
    this.slabs.build(
      places,
      this.tiles.flat().map(({ box }) => box),
    );
    const { panel } = places;
    // Beside the grid, the keyboard has room above it.
    if (panel.x) this.sprout.place(places.tray, height - places.tray.height - ABOVE_KEYS, 0);
    else this.sprout.place(panel, height - panel.y - panel.height / 2, (width - panel.width) / 2);
    this.mirror.layout();
    this.keyMirror.layout([...places.keys].map(([key, box]) => [key, this.rectAround(box)]));
    const tray = this.rectAround(places.tray);
    document.body.style.setProperty("--tray-top", `${tray.y}px`);
    document.body.style.setProperty("--tray-left", `${tray.x}px`);
    const third = this.rectAround(places.tileAt(2, 0));
    document.body.style.setProperty("--third-row", `${third.y}px`);
    document.body.style.setProperty("--grid-middle", `${stage.project(panel.x, 0, 0).x}px`);
    this.showDraft();
  }

  private rectAround(box: Box | undefined): Rect {
    return this.stage.rectAt(box?.x ?? 0, box?.y ?? 0, DEPTH, box?.width ?? 0, box?.height ?? 0);
  }
}

/** A change of mode deals a game that has not begun again, and what was being typed for it still fits. */
function onlyModeDiffers(view: WordView, before?: WordView): boolean {
  const isAlike = view.length === before?.length && view.language === before.language;
  return isAlike && view.mode !== before.mode && !view.board.length && !before.board.length;
}

function spelled(word: string | undefined, view: WordView): string | undefined {
  const own = view.spellings?.[word ?? ""];
  // Most languages keep a word's accents off the tiles.
  return own?.length === word?.length &&
    own &&
    [...own].every((letter) => drawnLetters(view.language ?? ENGLISH).includes(letter))
    ? own
    : word;
}
