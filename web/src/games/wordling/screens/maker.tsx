import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Answer } from "../../../bridge/types.ts";
import { formatList } from "../../../i18n/format.ts";
import { sentences, t } from "../../../i18n/messages.ts";
import { queryFor } from "../../../platform/site.ts";
import type { Table } from "../../../play/table.ts";
import { wordLanguage } from "../../../storage/language.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { ShareButton } from "../../../ui/share.tsx";
import type { Wordling } from "../types.gen.ts";

const MOST_CLUE = 100;
const MOST_NAMED = 12;

/** Turns a word, a name or a spelling list into a link. The rules read the text. */
export function Maker({ table, onClose }: { table: Table<Wordling>; onClose(): void }): JSX.Element {
  const [text, setText] = useState("");
  const [typedClue, setClue] = useState("");
  const [made, setMade] = useState<Answer<"compose"> | string>("");
  useEffect(() => {
    let isCurrent = true;
    const failed = () => t("That text could not be read.");
    void table
      .compose(text, wordLanguage())
      .catch(failed)
      .then((answer) => isCurrent && setMade(answer));
    return () => {
      isCurrent = false;
    };
  }, [table, text]);

  const { options = null, used = [], unfit = [] } = typeof made === "string" ? {} : made;
  const clue = typedClue.trim();
  const link = options && location.origin + location.pathname + queryFor(clue ? { ...options, clue } : options);
  const named = (words: string[]) =>
    formatList([
      ...words.slice(0, MOST_NAMED),
      words.length > MOST_NAMED && t("{more, number} more", { more: words.length - MOST_NAMED }),
    ]);
  return (
    <Dialog title={t("Make a puzzle")} onClose={onClose}>
      <label class="entry">
        {t("A word or name of 4 to 6 letters, or a list of them")}
        <textarea
          name="words"
          rows={3}
          autoCapitalize="none"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <label class="entry">
        {t("A clue, if you like")}
        <input
          name="clue"
          maxLength={MOST_CLUE}
          autoComplete="off"
          value={typedClue}
          onInput={(event) => setClue(event.currentTarget.value)}
        />
      </label>
      <p class="note made" role="status">
        {typeof made === "string"
          ? made
          : sentences(
              used.length > 0 &&
                t("{count, plural, one {# word} other {# words}} to find: {words}.", {
                  count: used.length,
                  words: named(used),
                }),
              unfit.length > 0 &&
                t("A word needs 4 to 6 letters of the keyboard, so these are left out: {words}.", {
                  words: named(unfit),
                }),
            )}
      </p>
      {link && (
        <>
          <input
            class="link"
            aria-label={t("The link")}
            readOnly
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
          <ShareButton primary label={t("Share the link")} text={t("I made you a Wordling: {link}", { link })} />
        </>
      )}
    </Dialog>
  );
}
