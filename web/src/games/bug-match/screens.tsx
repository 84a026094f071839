import type { JSX } from "preact";
import type { CampaignReport } from "../../engine/types.ts";
import { Button } from "../../shell/button.tsx";
import { CampaignResult } from "../../shell/campaign-result.tsx";
import type { PlayProps } from "../../shell/game.ts";
import { Figure, HintButton, Meter, Score, Strip, UndoButton } from "../../shell/hud.tsx";
import { LevelMap } from "../../shell/level-map.tsx";
import { count } from "../../shell/messages.ts";
import { RestartButton } from "../../shell/restart.tsx";
import { Switch } from "../../shell/settings-dialog.tsx";
import { useStore } from "../../shell/store.ts";
import type { Table } from "../../shell/table.ts";
import art from "./art.svg";
import { prefs } from "./prefs.ts";
import type { BugMatch } from "./types.ts";

function Picture({ name }: { name: string }): JSX.Element {
  return (
    <svg class="picture" viewBox="-32 -32 64 64" aria-hidden="true">
      <use href={`${art}#${name}`} />
    </svg>
  );
}

export function Home({ table, report }: { table: Table<BugMatch>; report: CampaignReport }): JSX.Element {
  const logo = (
    <p class="logo" aria-hidden="true">
      <Picture name="ladybird" />
      <span>
        Bug
        <br />
        Match
      </span>
      <Picture name="bee" />
    </p>
  );
  return <LevelMap report={report} go={(options) => table.go(options)} logo={logo} />;
}

export function Hud({ snapshot }: PlayProps<BugMatch>): JSX.Element {
  const { lit_slots, slots, moves_left, moves_used } = snapshot.view;
  return (
    <section class="hud" aria-label="Progress">
      <dl>
        <Score snapshot={snapshot} />
        <Figure name="Lit">
          {lit_slots}/{slots}
        </Figure>
        <Figure name={moves_left === null ? "Moves used" : "Moves left"} alarm={moves_left !== null && moves_left <= 5}>
          {moves_left ?? moves_used}
        </Figure>
      </dl>
      <Meter label="Slots lit" value={lit_slots} max={slots} />
    </section>
  );
}

export function Dock(props: PlayProps<BugMatch>): JSX.Element {
  const { advice } = useStore(props.table.state);
  const { lesson, moves_used, fireflies } = props.snapshot.view;
  const line = fireflies ? "Match four or more to free fireflies." : moves_used < 2 ? lesson : "";
  return (
    <>
      <Strip text={advice || line} />
      <RestartButton {...props} />
      <UndoButton {...props} />
      <HintButton table={props.table} />
    </>
  );
}

export function Result(props: PlayProps<BugMatch>): JSX.Element {
  const { status, stars, pars, moves_used, slots, lit_slots } = props.snapshot.view;
  const par = pars[stars - 1];
  const won = status === "won";
  const summary = `Won in ${count(moves_used, "move")}.${par ? ` Take ${par} or fewer for another star.` : ""}`;
  return (
    <CampaignResult
      {...props}
      title={won ? (stars === 3 ? "Dazzling!" : "All lit up!") : "Out of moves"}
      stars={pars.length ? stars : undefined}
      note={won ? summary : `${count(slots - lit_slots, "slot")} still dark.`}
    >
      {!won && (
        <Button
          icon="play"
          action="play-on"
          label={props.snapshot.record.practice ? "Play on" : "Play on as practice"}
          onClick={() => props.table.carryOn({ relaxed: true })}
        />
      )}
    </CampaignResult>
  );
}

export function Help(): JSX.Element {
  return (
    <>
      <ul class="steps">
        <li>
          <Picture name="lit" />
          Swap two neighbours to line up three or more. The slots under them light up. Light them all to win.
        </li>
        <li>
          <Picture name="caged" />A caged bug cannot swap. A match with it, or beside it, breaks the cage.
        </li>
        <li>
          <Picture name="firefly" />
          Near the end, match four to free one firefly, or five to free three. Each lights a dark slot.
        </li>
      </ul>
      <p class="note">Swipe, or tap one bug and then the other. On a keyboard, use the arrow keys and Enter.</p>
    </>
  );
}

export function Settings(): JSX.Element {
  const { wiggle } = useStore(prefs);
  return <Switch label="Wiggle a swap when idle" on={wiggle} set={(wiggle) => prefs.choose({ wiggle })} />;
}
