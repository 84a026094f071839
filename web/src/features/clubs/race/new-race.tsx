import { GAMES } from "virtual:games";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../i18n/messages.ts";
import { api } from "../../../online/api.ts";
import type { Chosen, Notice } from "../../../online/routes.gen.ts";
import { useTask } from "../../../online/task.tsx";
import { IS_PUPIL } from "../../../storage/seats.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import type { PuzzlePicker } from "../sets/picker.tsx";

export function NewRaceButton(props: { club: string; primary: boolean; onOpen?(race: Notice): void }): JSX.Element {
  const { club, primary, onOpen } = props;
  const [isOpen, setOpen] = useState(false);
  const [run, outcome] = useTask();
  const [Picker, setPicker] = useState<typeof PuzzlePicker>();
  const pick = () =>
    run(async () => {
      const { PuzzlePicker } = await import("../sets/picker.tsx");
      setPicker(() => PuzzlePicker);
      return "";
    });
  const open = (body: Chosen | { game: string }) =>
    run(async () => {
      const race = await api("POST clubs/{club}/races", { parameters: { club }, body });
      if (onOpen) onOpen(race);
      else setOpen(false);
      return "";
    });
  return (
    <>
      <Button primary={primary} icon="flag" action="new-race" label={t("New race")} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t("New race")} onClose={() => setOpen(false)}>
          <p class="note">{t("Everyone gets the same new puzzle, and the first to win it wins the race.")}</p>
          {outcome}
          <div class="race-games tall">
            {GAMES.map(({ id, title, art }) => (
              <button key={id} type="button" data-race={id} onClick={() => open({ game: id })}>
                <img src={art} alt="" />
                {title()}
              </button>
            ))}
          </div>
          {!IS_PUPIL && <Button icon="grid" action="choose-puzzle" label={t("Choose the puzzle")} onClick={pick} />}
          {Picker && (
            <Picker club={club} take={([chosen]) => chosen && open(chosen)} onClose={() => setPicker(undefined)} />
          )}
        </Dialog>
      )}
    </>
  );
}
