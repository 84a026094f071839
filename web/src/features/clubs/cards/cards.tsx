/** From a pasted class list to a sheet of cards. */

import "./cards.css";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { formatList, isolate } from "../../../i18n/format.ts";
import { t } from "../../../i18n/messages.ts";
import { api } from "../../../online/api.ts";
import type { ClassList, ClubDetails, PupilCard } from "../../../online/routes.gen.ts";
import { useTask } from "../../../online/task.tsx";
import { Button, IconButton, LinkButton } from "../../../ui/button.tsx";
import { clubAddress, setAddress } from "../addresses.ts";
import { useFresh } from "../asking.ts";
import { Frame } from "../frame.tsx";
import { NoClub } from "../joining.tsx";
import { LeftOutList, Pasted } from "../pasted.tsx";
import { LoopbackWarning, Sheet } from "./sheet.tsx";

interface Props {
  club: ClubDetails;
  made(cards: PupilCard[]): void;
}

export function CardsScreen({ club: id }: { club: string }): JSX.Element {
  const { answer: club, failure } = useFresh("GET clubs/{club}", { club: id });
  // The server cannot show them again, so Back and a reload must.
  const [cards, setCards] = useState<PupilCard[] | undefined>(history.state?.cards);
  function made(cards: PupilCard[]): void {
    history.replaceState({ ...history.state, cards }, "");
    setCards(cards);
  }
  const [lost, setLost] = useState(new URLSearchParams(location.search).getAll("replace"));
  useLayoutEffect(() => document.querySelector<HTMLElement>('[data-action="print"]')?.focus(), [cards]);
  if (!club) return <NoClub failure={failure} />;
  const pupils = Object.keys(club.cards);
  return (
    <Frame title={t("Class cards")} back={clubAddress(id)} kind={cards ? "with-cards" : "narrow"}>
      {cards ? (
        <>
          <section class="panel">
            <p class="note" role="status">
              {t("Print them now, on A4 or Letter: they are shown only this once. Each opens its pupil on any tablet.")}
            </p>
            <div class="choices">
              <Button primary action="print" label={t("Print")} onClick={() => print()} />
              <LinkButton icon="plus" action="new-set" label={t("New set")} href={setAddress(id, undefined, "edit")} />
              <LinkButton icon="people" action="club" label={t("Club")} href={clubAddress(id)} />
            </div>
          </section>
          <Sheet club={club.name} cards={cards} />
        </>
      ) : lost.length ? (
        <Replacing club={club} players={lost} made={made} />
      ) : (
        <>
          <LoopbackWarning />
          <Making club={club} made={made} />
          {pupils.length > 0 && (
            <Button action="replace-all" label={t("Replace all the cards")} onClick={() => setLost(pupils)} />
          )}
        </>
      )}
    </Frame>
  );
}

function Making({ club, made }: Props): JSX.Element {
  const [text, setText] = useState("");
  const [read, setRead] = useState<ClassList>();
  const [run, outcome] = useTask();
  const parameters = { club: club.id };
  if (!read) {
    const check = () =>
      run(async () => {
        setRead(await api("POST clubs/{club}/class-list", { parameters, body: { text } }));
        return "";
      });
    return (
      <section class="panel">
        <Pasted id="class-list" label={t("Paste or type your class list")} rows={10} text={text} set={setText} />
        <p class="note">
          {t(
            "One pupil to a line, or columns from a spreadsheet. First names are enough, and only the club sees them.",
          )}
        </p>
        {outcome}
        <Button primary action="check" label={t("Check the names")} disabled={!text.trim()} onClick={check} />
      </section>
    );
  }
  const names = read.names.filter((name) => name.trim());
  const change = (names: string[]) => setRead({ ...read, names });
  const make = () =>
    run(async () => {
      made((await api("POST clubs/{club}/cards", { parameters, body: { names } })).cards);
      return "";
    });
  return (
    <section class="panel">
      <h2 tabIndex={-1} ref={(heading) => void (document.activeElement === document.body && heading?.focus())}>
        {t("Check the names")}
      </h2>
      <LeftOutList parts={read.left_out} />
      {read.numbered.length > 0 && (
        <p class="note">
          {t("Two pupils have one name, so the second has a number: {names}. An initial may be clearer.", {
            names: formatList(read.numbered.map(isolate)),
          })}
        </p>
      )}
      <ol class="part class-names">
        {read.names.map((name, at) => (
          <li key={at}>
            <input
              name="pupil"
              dir="auto"
              autocomplete="off"
              aria-label={t("Pupil {number, number}", { number: at + 1 })}
              value={name}
              onInput={({ currentTarget }) =>
                change(read.names.map((own, n) => (n === at ? currentTarget.value : own)))
              }
            />
            <IconButton
              icon="bin"
              action="drop"
              label={t("Delete {title}", { title: isolate(name) })}
              onClick={() => change(read.names.filter((_, n) => n !== at))}
            />
          </li>
        ))}
      </ol>
      {outcome}
      <div class="choices">
        <Button
          primary
          action="make-cards"
          label={t("Make {count, plural, one {# card} other {# cards}}", { count: names.length })}
          disabled={!names.length}
          onClick={make}
        />
        <Button icon="back" action="edit-list" label={t("Change the list")} onClick={() => setRead(undefined)} />
        <Button icon="plus" action="add-name" label={t("Add a name")} onClick={() => change([...read.names, ""])} />
      </div>
    </section>
  );
}

function Replacing({ club, players, made }: Props & { players: string[] }): JSX.Element {
  const [run, outcome] = useTask();
  const replace = () =>
    run(async () => {
      made((await api("POST clubs/{club}/cards/replace", { parameters: { club: club.id }, body: { players } })).cards);
      return "";
    });
  return (
    <section class="panel">
      <p>{formatList(club.members.map(({ id, name }) => players.includes(id) && isolate(name)))}</p>
      <p class="note">
        {t("An old card stops working, and closes on every tablet where it is open. All results stay.")}
      </p>
      {outcome}
      <Button
        primary
        action="confirm"
        label={players.length > 1 ? t("Replace all the cards") : t("Replace the card")}
        onClick={replace}
      />
    </section>
  );
}
