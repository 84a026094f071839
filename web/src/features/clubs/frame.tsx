import type { ComponentChildren, JSX } from "preact";
import { t } from "../../i18n/messages.ts";
import type { SyncError } from "../../online/api.ts";
import { Name } from "../../ui/avatar.tsx";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icons.tsx";

interface Props {
  title: string;
  back: string;
  kind?: string;
  buttons?: ComponentChildren;
  children: ComponentChildren;
}

export function Frame({ title, back, kind = "", buttons, children }: Props): JSX.Element {
  return (
    <div class={`club-page ${kind}`}>
      <header>
        <a class="icon-button" href={back} aria-label={t("Back")} data-action="back">
          <Icon name="back" />
        </a>
        <h1>
          <Name name={title} />
        </h1>
        {buttons}
      </header>
      <main>{children}</main>
    </div>
  );
}

/** Stands in for what has not come from the server. */
export function Pending({ failure }: { failure?: SyncError }): JSX.Element {
  if (!failure) return <p class="note pending">{t("Loading…")}</p>;
  return (
    <div class="panel pending">
      <p role="alert">{failure.message}</p>
      {!failure.isPermanent && <Button action="retry" label={t("Try again")} onClick={() => location.reload()} />}
    </div>
  );
}
