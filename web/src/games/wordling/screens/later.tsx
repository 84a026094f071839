import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n/messages.ts";
import { busyUntil } from "../../../platform/busy.ts";
import { Button } from "../../../ui/button.tsx";

/** A part that only some players need, so that it downloads when it is first shown. */
export function Later<P extends object>(props: P & { load(): Promise<ComponentType<P>> }): JSX.Element | null {
  const [{ Part, hasFailed }, set] = useState<{ Part?: ComponentType<P>; hasFailed?: boolean }>({});
  const load = () =>
    busyUntil(
      props.load().then(
        (Part) => set({ Part }),
        () => set({ hasFailed: true }),
      ),
    );
  useEffect(load, []);
  if (hasFailed) return <Button icon="download" action="retry" label={t("Try again")} onClick={load} />;
  return Part ? <Part {...props} /> : null;
}
