/** The ways to start a level, and the levels that the player has made or been sent. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Best, Kind } from "../../bridge/types.ts";
import { OWN_BOARD } from "../../campaign/levels.ts";
import { formatDetails, isolate } from "../../i18n/format.ts";
import { named, t } from "../../i18n/messages.ts";
import { SyncError } from "../../online/api.ts";
import { useTask } from "../../online/task.tsx";
import { busyUntil } from "../../platform/busy.ts";
import { queryFor } from "../../platform/site.ts";
import type { KeptLevel } from "../../storage/levels/levels.ts";
import { currentPlayer } from "../../storage/player.ts";
import { Name } from "../../ui/avatar.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icons.tsx";
import { sayResult } from "../../ui/results.ts";
import type { Design } from "./kit.ts";
import { parsed, type Workshop } from "./workshop.ts";

const LEVELS = 300;
const MOST_KILOBYTES = 500;
const RECORDS_AT_ONCE = 4;

interface Props<K extends Kind> {
  shop: Workshop<K>;
  problem?: string;
  onClose(): void;
}

export function MyLevels<K extends Kind>({ shop, problem, onClose }: Props<K>): JSX.Element {
  const [levels, setLevels] = useState<KeptLevel[]>([]);
  const [bests, setBests] = useState<Best[]>([]);
  const [doomed, setDoomed] = useState<string>();
  /** The levels of a file that has several. */
  const [choices, setChoices] = useState<Design[]>([]);
  const [run, outcome] = useTask();
  const [chooser, number] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  const list = () => shop.levels.all().then((found) => setLevels(found ?? []));
  useEffect(() => busyUntil(list()), [currentPlayer.games.news.value]);
  useEffect(() => void findBests(shop).then(setBests, () => {}), []);

  const open = (job: () => Promise<unknown>) =>
    busyUntil(
      run(() =>
        job()
          .then(onClose)
          .then(() => ""),
      ),
    );
  const start = (from?: Parameters<typeof shop.start>[0]) => open(() => shop.start(from));
  const remix = () => start({ level: Number(number.current?.value) || 1 });
  const take = (file: File) =>
    run(async () => {
      const designs = await designsIn(file);
      setChoices(designs.length > 1 ? designs : []);
      if (designs.length === 1) await shop.take(designs[0]).then(onClose);
      return "";
    });
  async function drop(id: string): Promise<void> {
    await shop.levels.drop(id);
    if (id === shop.draft.value.id) await shop.start();
    await list();
  }

  return (
    <Dialog title={t("My levels")} onClose={onClose}>
      {problem && (
        <p class="outcome failed" role="alert">
          {problem}
        </p>
      )}
      <div class="part">
        <div class="choices">
          <Button icon="plus" action="blank" label={t("Blank")} onClick={() => start()} />
          <Button
            icon="dice"
            action="random"
            label={t("Random")}
            onClick={() => start({ level: 1 + Math.floor(Math.random() * LEVELS) })}
          />
        </div>
        <div class="entry">
          <input
            ref={number}
            name="remix"
            type="number"
            inputMode="numeric"
            min={1}
            max={LEVELS}
            aria-label={t("Level to remix")}
            placeholder={t("Level {first, number} to {last, number}", { first: 1, last: LEVELS })}
            onKeyDown={({ key }) => key === "Enter" && remix()}
          />
          <Button action="remix" label={t("Remix")} onClick={remix} />
        </div>
        <Button action="open-file" label={t("Open a file")} onClick={() => chooser.current?.click()} />
        <input
          ref={chooser}
          type="file"
          hidden
          onChange={({ currentTarget: input }) => {
            const file = input.files?.[0];
            if (file) busyUntil(take(file).finally(() => (input.value = "")));
          }}
        />
        {outcome}
      </div>
      {choices.length > 0 && (
        <ul class="my-levels" aria-label={t("The file’s levels")}>
          {choices.map((design, n) => (
            <li key={n}>
              <button type="button" data-action="from-file" onClick={() => open(() => shop.take(design))}>
                <Name name={`${Number(design.level) || n + 1} ${titleOf(design)}`} />
              </button>
            </li>
          ))}
        </ul>
      )}
      <ul class="my-levels">
        {levels.map((level) => {
          const { id, draft, link } = level;
          const title = titleOf(parsed(draft ?? link?.design));
          const best = link && bests.find(({ design }) => isSame(design, link.design))?.result;
          const words = (
            <span>
              <Name name={title} />
              <small>
                {formatDetails([sayWhose(level), best ? t("Best: {result}", { result: sayResult(best) }) : ""])}
              </small>
            </span>
          );
          return (
            <li key={id}>
              {draft ? (
                <button type="button" data-action="open-draft" onClick={() => open(() => shop.resume(level))}>
                  <Icon name="pencil" />
                  {words}
                </button>
              ) : (
                <a href={`../${queryFor(link ?? {})}`} data-action="play-level">
                  <Icon name="play" />
                  {words}
                </a>
              )}
              {id === doomed && <Button action="delete" label={t("Delete")} onClick={() => busyUntil(drop(id))} />}
              <IconButton
                icon={id === doomed ? "close" : "bin"}
                action="bin"
                label={t("Delete {title}", { title: isolate(title) })}
                pressed={id === doomed}
                onClick={() => setDoomed(id === doomed ? undefined : id)}
              />
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}

function titleOf({ name }: Design): string {
  return typeof name === "string" && name !== OWN_BOARD ? name : named(OWN_BOARD);
}

function sayWhose({ draft, link }: KeptLevel): string {
  if (draft) return t("Yours");
  return link?.maker ? t("From {name}", { name: isolate(String(link.maker).slice(0, 60)) }) : t("From a link");
}

/** The rules spell a design in their own way, and a title is no part of the puzzle. */
function isSame(one: unknown, other: unknown): boolean {
  const spelled = (text: unknown) =>
    JSON.stringify(
      Object.entries(parsed(text))
        .filter(([key]) => key !== "name" && key !== "line")
        .map(([key, value]) => `${key} ${[value].flat().join("/")}`)
        .sort(),
    );
  return spelled(one) === spelled(other);
}

/** The rules are given a few games at a time, so that they are never silent for long. */
async function findBests<K extends Kind>({ levels, bridge }: Workshop<K>): Promise<Best[]> {
  const records = await levels.played();
  let bests: Best[] = [];
  for (let at = 0; at < records.length; at += RECORDS_AT_ONCE)
    bests = await bridge.call("bests", { known: bests, records: records.slice(at, at + RECORDS_AT_ONCE) });
  return bests;
}

/** A file has one design, or a list of them, as those of a campaign do. */
async function designsIn(file: File): Promise<Design[]> {
  if (file.size > MOST_KILOBYTES * 1000)
    throw new SyncError(t("the file is over {most, number} kB", { most: MOST_KILOBYTES }));
  const text = await file.text();
  let found: unknown[];
  try {
    found = [JSON.parse(text)].flat();
  } catch {
    throw new SyncError(t("that is not a level, or it is cut short: it is not JSON in UTF-8"));
  }
  if (!found.length || !found.every((own) => typeof own === "object" && own))
    throw new SyncError(t("that file has no level in it"));
  return found as Design[];
}
