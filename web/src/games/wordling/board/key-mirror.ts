import { t } from "../../../i18n/messages.ts";
import { place } from "../../../stage/overlay.ts";
import type { Rect } from "../../../stage/stage.ts";
import { describeTile } from "../words.ts";
import type { Mark } from "./palette.ts";

/** The 3D keyboard again as buttons for screen readers. They are not tab stops: a keyboard just types. */
export class KeyMirror {
  private readonly group = Object.assign(document.createElement("div"), { className: "keys" });
  private language?: string;
  private readonly buttons = new Map<string, HTMLElement>();

  constructor(
    parent: HTMLElement,
    private readonly press: (key: string) => void,
  ) {
    this.group.setAttribute("role", "group");
    this.group.setAttribute("aria-label", t("Keyboard"));
    parent.append(this.group);
  }

  setKeys(keys: string[], language: string): void {
    this.language = language;
    this.group.replaceChildren();
    this.buttons.clear();
    for (const key of keys) {
      const button = Object.assign(document.createElement("button"), { type: "button", tabIndex: -1 });
      button.dataset.key = key;
      button.addEventListener("click", () => this.press(key));
      this.buttons.set(key, button);
    }
  }

  update(known: Record<string, Mark>): void {
    for (const [key, button] of this.buttons) {
      const mark = known[key];
      button.dataset.mark = mark ?? "";
      button.setAttribute(
        "aria-label",
        key === "enter" ? t("enter") : key === "backspace" ? t("backspace") : describeTile(key, mark, this.language),
      );
    }
  }

  /** The keys come in reading order, which a screen reader follows. */
  layout(rects: [key: string, rect: Rect][]): void {
    this.group.hidden = !rects.length;
    for (const [key, rect] of rects) place(this.group.appendChild(this.buttons.get(key) as HTMLElement), rect);
  }
}
