import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatDate } from "../../i18n/format.ts";
import { t } from "../../i18n/messages.ts";
import { api } from "../../online/api.ts";
import type { Device } from "../../online/routes.gen.ts";
import { syncState } from "../../online/state.ts";
import { useAnswer, useTask } from "../../online/task.tsx";
import { Button } from "../../ui/button.tsx";
import { betweenRounds, sync } from "./schedule.ts";

/** The devices that share the player's games. Any but this one can be unlinked, after a second tap to confirm. */
export function DeviceList(): JSX.Element {
  const { player } = syncState.value;
  const [tries, retry] = useState(0);
  const { answer, failure } = useAnswer("GET me/devices", {}, [player?.devices, tries]);
  const [doomed, setDoomed] = useState<Device>();
  const [run, outcome] = useTask();
  const unlink = ({ id }: Device) =>
    run(async () => {
      await betweenRounds(() => api("DELETE me/devices/{device}", { parameters: { device: id } }));
      await sync();
      setDoomed(undefined);
      return t("Unlinked.");
    });
  return (
    <>
      {failure && (
        <>
          <p role="alert">{failure.message}</p>
          <Button action="retry" label={t("Try again")} onClick={() => retry(tries + 1)} />
        </>
      )}
      <ul class="devices">
        {answer?.devices.map((device) => (
          <li key={device.id}>
            <span>
              {device.label ? <span translate={false}>{device.label}</span> : t("A device")}
              <small>{describeUse(device)}</small>
            </span>
            {device.current || (
              <Button
                primary={device.id === doomed?.id}
                action={device.id === doomed?.id ? "confirm" : "unlink"}
                label={device.id === doomed?.id ? t("Yes, unlink") : t("Unlink")}
                onClick={() => (device.id === doomed?.id ? unlink(device) : setDoomed(device))}
              />
            )}
          </li>
        ))}
      </ul>
      {outcome}
      <p class="note">{t("A device that you unlink keeps the games that it has, and no longer shares yours.")}</p>
    </>
  );
}

function describeUse({ current, seen }: Device): string {
  if (current) return t("This device");
  if (!seen) return t("Not used lately");
  return t("Last used {date}", { date: formatDate(seen, { day: "numeric", month: "short", year: "numeric" }) });
}
