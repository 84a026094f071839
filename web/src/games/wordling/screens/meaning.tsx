import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { lookUp } from "./meanings.ts";

/** What a word means. It says nothing of a word that it does not know, or cannot fetch. */
export function Meaning({ word }: { word: string }): JSX.Element {
  const [meaning, setMeaning] = useState("");
  useEffect(() => void lookUp(word).then(setMeaning, () => {}), [word]);
  return (
    <p class="meaning" lang="en" translate={false}>
      {meaning && (
        <>
          <dfn>{word}</dfn>: {meaning}
        </>
      )}
    </p>
  );
}
