/** The button that leads from one daily's result to the next in the round. A game's page loads it after its board. */

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Overall } from "../../bridge/types.ts";
import { t } from "../../i18n/messages.ts";
import { isoDate } from "../../platform/dates.ts";
import { HUB } from "../../platform/site.ts";
import { Button } from "../../ui/button.tsx";
import type { Fillings, Outlets } from "../../ui/outlet.tsx";
import { Milestone } from "./milestone.tsx";
import { lookAgain } from "./overview.ts";
import { roundOf, SUMMARY } from "./round.ts";

async function wayOn(from: string): Promise<{ label: string; href: string }> {
  const overview = await lookAgain();
  if (!overview) return { label: t("Today’s puzzles"), href: HUB };
  const round = roundOf(overview, isoDate());
  const at = round.findIndex(({ game }) => game.id === from);
  const next = [...round.slice(at + 1), ...round.slice(0, at)].find(({ state }) => state === "open");
  return next
    ? { label: t("Next: {game}", { game: next.game.short() }), href: next.href }
    : { label: t("Your round"), href: HUB + SUMMARY };
}

function NextDaily({ game, primary }: Outlets["NextDaily"]): JSX.Element {
  const found = useMemo(() => wayOn(game), [game]);
  const [label, setLabel] = useState(() => t("Next"));
  useEffect(() => void found.then((way) => setLabel(way.label)), [found]);
  const [habit, setHabit] = useState<Overall>();
  useEffect(() => void lookAgain().then((overview) => setHabit(overview?.habit)), []);
  // It looks again, since Back may have brought this page out of memory with more of the round played.
  const go = async () => location.assign((await wayOn(game)).href);
  return (
    <>
      <Button primary={primary} icon="next" action="next" label={label} onClick={go} />
      <Milestone habit={habit} today={isoDate()} />
    </>
  );
}

export const fillings: Fillings = { NextDaily };
