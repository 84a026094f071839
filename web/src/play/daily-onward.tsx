import type { JSX } from "preact";
import type { Kind } from "../bridge/types.ts";
import { t } from "../i18n/messages.ts";
import { useToday } from "../platform/dates.ts";
import { HUB } from "../platform/site.ts";
import { Button } from "../ui/button.tsx";
import { Outlet } from "../ui/outlet.tsx";
import type { PlayProps } from "./screens.ts";

/** Where a daily's result leads: on round today's five, or from another day to today's puzzle. */
export function DailyOnward<K extends Kind>(props: PlayProps<K> & { primary: boolean }): JSX.Element {
  const { table, snapshot, primary } = props;
  const today = useToday();
  const button = { primary, icon: "next", action: "next" } as const;
  if (snapshot.record.options.daily !== today) {
    const go = () => table.go(table.game.landing?.() ?? { daily: today });
    return <Button {...button} label={t("Today’s puzzle")} onClick={go} />;
  }
  return (
    <Outlet name="NextDaily" game={table.game.id} primary={primary}>
      <Button {...button} label={t("Today’s puzzles")} onClick={() => location.assign(HUB)} />
    </Outlet>
  );
}
