/** Tells the word that is to be spelled: aloud, or with no voice and no clue, by showing it for a moment. */

import "./lists.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n/messages.ts";
import { settings } from "../../../storage/settings.ts";
import { Button } from "../../../ui/button.tsx";
import { announce } from "../../../ui/toast.ts";

const SHOWN_MS = 3000;
/** A browser lists its voices a moment after it is first asked. */
const VOICES_MS = 600;

/** Any other voice would send the word to somebody's server. */
function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const voices = window.speechSynthesis?.getVoices() ?? [];
  const own = voices.filter(({ localService, lang }) => localService && lang.split(/[-_]/)[0] === language);
  return own.find(({ lang }) => navigator.languages.includes(lang)) ?? own.find((voice) => voice.default) ?? own[0];
}

export function Teller(props: {
  word: string;
  language: string;
  hasClue: boolean;
  isNew: boolean;
}): JSX.Element | null {
  const { word, language, hasClue, isNew } = props;
  const [voice, setVoice] = useState<SpeechSynthesisVoice | null | undefined>(() => voiceFor(language));
  const [isShown, setShown] = useState(false);

  function show(): void {
    setShown(true);
    announce(word);
  }
  function speak(): void {
    const { speechSynthesis, SpeechSynthesisUtterance } = window;
    const said = Object.assign(new SpeechSynthesisUtterance(word), { voice, lang: voice?.lang, rate: 0.8 });
    // Before a first tap a browser lets nothing speak, and the button is there for that.
    said.onerror = ({ error }) => ["not-allowed", "canceled", "interrupted"].includes(error) || setVoice(null);
    speechSynthesis.cancel();
    speechSynthesis.speak(said);
  }

  useEffect(() => {
    const look = () => setVoice((known) => known ?? voiceFor(language) ?? null);
    const timer = setTimeout(look, VOICES_MS);
    window.speechSynthesis?.addEventListener("voiceschanged", look);
    return () => {
      clearTimeout(timer);
      window.speechSynthesis?.removeEventListener("voiceschanged", look);
      window.speechSynthesis?.cancel();
    };
  }, []);
  useEffect(() => {
    if (isNew && voice && !settings.value.muted) speak();
    if (isNew && voice === null && !hasClue) show();
  }, [voice]);
  useEffect(() => {
    const timer = isShown ? setTimeout(() => setShown(false), SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isShown]);

  if (!voice && hasClue) return null;
  return (
    <div class="teller">
      {voice ? (
        <Button icon="sound" action="say" label={t("Hear the word")} repeats onClick={speak} />
      ) : (
        <Button icon="review" action="show-word" label={t("See the word")} onClick={show} />
      )}
      {isShown && (
        <b class="told" lang={language} translate={false} aria-hidden="true">
          {word}
        </b>
      )}
    </div>
  );
}
