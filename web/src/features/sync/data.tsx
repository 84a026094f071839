/** Exporting, importing and deleting the player's data. */

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { sentences, t } from "../../i18n/messages.ts";
import { api } from "../../online/api.ts";
import { syncState } from "../../online/state.ts";
import { useTask } from "../../online/task.tsx";
import { HAS_SERVER } from "../../platform/site.ts";
import { update } from "../../platform/state.ts";
import { Button } from "../../ui/button.tsx";
import { identify } from "./identity.ts";
import { betweenRounds, sync } from "./schedule.ts";
import { forget } from "./stored.ts";
import { exportData, importData } from "./transfer.ts";

export async function exportAndSay(): Promise<string> {
  const games = await exportData();
  return games === undefined
    ? ""
    : t("Exported {games, plural, one {# finished game} other {# finished games}}.", { games });
}

async function importAndSay(file: File): Promise<string> {
  const { games, added, personal } = await importData(file);
  sync();
  return sentences(
    t(
      "The file had {games, plural, one {# finished game} other {# finished games}}: {added, plural, =0 {none new} other {# new}}.",
      { games, added },
    ),
    personal && t("Its name and settings fill in for those that you have not chosen."),
  );
}

export function DataButtons({ onDelete }: { onDelete(): void }): JSX.Element {
  const [run, outcome] = useTask();
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <section class="part">
      <h3>{t("Your data")}</h3>
      <div class="choices">
        <Button action="export" label={t("Export")} onClick={() => run(exportAndSay)} />
        <Button action="import" label={t("Import")} onClick={() => chooser.current?.click()} />
        <Button action="delete" label={t("Delete")} onClick={onDelete} />
      </div>
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) run(() => importAndSay(file).finally(() => (input.value = "")));
        }}
      />
      {outcome}
    </section>
  );
}

/** On a shared device the player's seat goes too, which `leave` sees to. */
export function Deletion({ done, leave }: { done(): void; leave?(): Promise<never> }): JSX.Element {
  const [run, outcome] = useTask();
  const [gone, setGone] = useState(false);
  const erase = () =>
    betweenRounds(async () => {
      // The server goes first. If it cannot be reached nothing is erased, since it would all sync back.
      if (HAS_SERVER && (await identify()).player) await api("DELETE me");
      await forget();
      update(syncState, { player: null, refusal: undefined, verdicts: {} });
      setGone(true);
      return t("Everything has been deleted.");
    });
  return (
    <>
      {!gone && (
        <p>
          {HAS_SERVER
            ? t(
                "This erases your games, stars and streaks and your name: here, on the server, and on every linked device. It cannot be undone.",
              )
            : t("This erases your games, stars and streaks. It cannot be undone.")}
        </p>
      )}
      {!gone && (
        <p class="note">
          {HAS_SERVER
            ? t(
                "An export can bring back your games, name and settings. It cannot bring back your ranks in past dailies, your clubs, or your linked devices.",
              )
            : t("An export can bring back your games and settings.")}
        </p>
      )}
      {outcome}
      <div class="choices deletion">
        <Button primary action="done" label={gone ? t("Done") : t("Keep my data")} onClick={done} />
        {!gone && <Button action="export" label={t("Export")} onClick={() => run(exportAndSay)} />}
        {!gone && (
          <Button action="confirm" label={t("Delete everything")} onClick={() => run(() => erase().then(leave))} />
        )}
      </div>
    </>
  );
}
