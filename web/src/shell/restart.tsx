import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Kind } from "../engine/types.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import type { PlayProps } from "./game.ts";

/** Restarts at once, unless that would give up the one attempt at today's puzzle that counts. */
export function RestartButton<K extends Kind>({ table, snapshot }: PlayProps<K>): JSX.Element {
  const [asking, setAsking] = useState(false);
  const costly = snapshot.last_chance && !snapshot.parting_move;
  const restart = () => {
    setAsking(false);
    table.restart();
  };
  return (
    <>
      <Button icon="restart" action="restart" label="Restart" onClick={costly ? () => setAsking(true) : restart} />
      {asking && (
        <Dialog title="Start again?" onClose={() => setAsking(false)}>
          <p>Only your first attempt at today’s puzzle counts. If you restart, the next is practice.</p>
          <Button action="confirm" label="Restart as practice" onClick={restart} />
        </Dialog>
      )}
    </>
  );
}
