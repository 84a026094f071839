/** The questions that come before a game's standing is given up. The rules say when to ask. */

import type { JSX } from "preact";
import type { Kind, Question } from "../bridge/types.ts";
import { t } from "../i18n/messages.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import type { Game, QuestionWords } from "./game.ts";
import type { Asking } from "./page-parts.ts";
import type { Table } from "./table.ts";

function wordsFor<K extends Kind>(step: Question["step"], game: Game<K>): QuestionWords {
  if (step === "eased") {
    return (
      game.askEased?.() ?? {
        title: t("Play without the limit?"),
        text: t("A win still keeps your streak, but earns no rank. You cannot have the limit back today."),
        yes: t("Without the limit"),
        no: t("With the limit"),
      }
    );
  }
  return {
    restart: {
      title: t("Start again?"),
      text: t("Only your first attempt at a daily puzzle counts. If you restart, the next is practice."),
      yes: t("Restart as practice"),
    },
    hint: {
      title: t("Take a hint?"),
      text: t("A game with a hint keeps its stars and your streak, but earns no rank. You will not be asked again."),
      yes: t("Show the hint"),
    },
    undo: {
      title: t("Take it back?"),
      text: t(
        "Only your first finish of a daily puzzle counts, so this result stands. If you undo, the rest is practice.",
      ),
      yes: t("Undo as practice"),
    },
    practice: {
      title: t("Practise today’s puzzle?"),
      text: t("You have not played it yet. Finishing it as practice uses up your one attempt."),
      yes: t("Play as practice"),
      no: t("Play it to count"),
    },
  }[step];
}

/** Over a game it is a dialog. Before one it is all that is shown, because seeing the board is part of the cost. */
export function Ask<K extends Kind>({ table, asking }: { table: Table<K>; asking: Asking }): JSX.Element {
  const { title, text, yes, no = "" } = wordsFor(asking.step, table.game);
  const close = () => (table.question.value = undefined);
  const confirm = <Button action="confirm" label={yes} onClick={asking.proceed} />;
  if (table.router.screen.value.kind !== "question") {
    return (
      <Dialog title={title} onClose={close}>
        <p>{text}</p>
        {confirm}
      </Dialog>
    );
  }
  return (
    <section class="card problem" role="alertdialog" aria-label={title}>
      <h2>{title}</h2>
      <p>{text}</p>
      <Button primary action="decline" label={no} onClick={() => table.go(asking.instead)} />
      {confirm}
    </section>
  );
}
