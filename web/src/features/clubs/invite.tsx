import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n/messages.ts";
import { api } from "../../online/api.ts";
import { QrCode } from "../../online/qr-code.tsx";
import { useAnswer } from "../../online/task.tsx";
import { keepTrying } from "../../platform/retry.ts";
import { CLUBS } from "../../platform/site.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { ShareButton } from "../../ui/share.tsx";
import { Pending } from "./frame.tsx";

export function InviteButton({ club, primary }: { club: string; primary?: boolean }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button primary={primary} icon="people" action="invite" label={t("Invite")} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t("Invite")} onClose={() => setOpen(false)}>
          <Invitation club={club} />
        </Dialog>
      )}
    </>
  );
}

function Invitation({ club }: { club: string }): JSX.Element {
  const { answer, failure } = useAnswer("GET clubs/{club}/invite", { club, page: CLUBS });
  if (!answer) return <Pending failure={failure} />;
  return (
    <>
      <QrCode rows={answer.qr} />
      <p class="note" data-invite={answer.link}>
        {t("Let them scan this, or send the link. Whoever has it can join.")}
      </p>
      <ShareButton
        primary
        label={t("Send the link")}
        text={t("Join {club} on Puzzlebox: {link}", { club: answer.name, link: answer.link })}
      />
    </>
  );
}

/** The way in for whoever cannot scan. When its hour is over, the next takes its place. */
export function ShortCode({ club }: { club: string }): JSX.Element | false {
  const [code, setCode] = useState("");
  useEffect(() => {
    const stop = new AbortController();
    let timer: number | undefined;
    async function show(): Promise<void> {
      setCode("");
      const ask = () => api("POST clubs/{club}/code", { parameters: { club } });
      const shown = await keepTrying(ask, stop).catch(() => {});
      if (!shown || stop.signal.aborted) return;
      setCode(shown.code);
      timer = window.setTimeout(show, 1000 * (shown.seconds + 1));
    }
    show();
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [club]);
  return (
    code !== "" && (
      <p class="short-code">
        <small>{t("Or choose “I have an invite” at this address, and type the code.")}</small>
        <span translate={false}>{CLUBS.replace(/^\w+:\/\/|\/$/g, "")}</span>
        <b translate={false} data-code={code}>
          {code.replace(/..../, "$& ")}
        </b>
      </p>
    )
  );
}
