/** The list of this device's players, and the pages behind it. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { language } from "../../i18n/language.ts";
import { t } from "../../i18n/messages.ts";
import { HAS_SERVER } from "../../platform/site.ts";
import { currentPlayer, type Player } from "../../storage/player.ts";
import { everyone, followName, MOST_PLAYERS } from "../../storage/roster/roster.ts";
import { IS_PUPIL } from "../../storage/seats.ts";
import { Name } from "../../ui/avatar.tsx";
import { Button } from "../../ui/button.tsx";
import { Picture } from "../../ui/picture.tsx";
import { AddPlayer, EditPlayer } from "./card-form.tsx";
import { EnterKey } from "./key.tsx";
import { nameOf } from "./names.ts";

export type Page = "list" | "add-player" | "edit" | "key" | "card";

interface Props {
  page: Page;
  go(page: Page): void;
  choose(player: Player): void;
  /** It was opened by this page's player, who may therefore change their own card. */
  isDialog?: boolean;
  scanned?: string;
  /** It waits for the player. */
  onShown?(): void;
}

export function titleOf(page: Page): string {
  const titles = {
    list: t("Who’s playing?"),
    "add-player": t("Add a player"),
    edit: t("You"),
    key: t("Your key"),
    card: t("Who’s next?"),
  };
  return titles[page];
}

export function Chooser(props: Props): JSX.Element {
  const { page, go, choose, isDialog, scanned, onShown } = props;
  useEffect(() => void (scanned || onShown?.()), []);
  if (page === "list") return <List {...props} />;
  return (
    <>
      {page === "add-player" && <AddPlayer choose={choose} />}
      {page === "edit" && <EditPlayer done={() => choose(currentPlayer)} />}
      {(page === "key" || page === "card") && (
        <EnterKey isCard={page === "card"} scanned={scanned} choose={choose} onFailure={onShown} />
      )}
      {!isDialog && (
        <Button
          icon="back"
          action="back"
          label={page === "card" ? t("I have no card") : t("Back")}
          onClick={() => go("list")}
        />
      )}
    </>
  );
}

function List({ go, choose, isDialog }: Props): JSX.Element {
  const players = everyone();
  const isMany = players.length > 6;
  if (isMany)
    players.sort((one, other) => nameOf(one).localeCompare(nameOf(other), language.locale, { numeric: true }));
  const known = currentPlayer.profile.name.value;
  useEffect(() => void (known?.chosen && followName(known.text)), [known]);
  return (
    <>
      <ul class={isMany ? "players many" : "players"}>
        {players.map((player) => (
          <li key={player.seat}>
            <button
              type="button"
              data-action="player"
              aria-current={isDialog && player === currentPlayer}
              onClick={() => choose(player)}
            >
              <Picture picture={player.card.value.picture} />
              <Name name={nameOf(player)} />
            </button>
          </li>
        ))}
      </ul>
      {players.length === 1 && (
        <p class="note">{t("Sharing this device? Each player has their own games, streaks and settings.")}</p>
      )}
      <div class="part">
        {players.length < MOST_PLAYERS ? (
          <Button icon="plus" action="add-player" label={t("Add a player")} onClick={() => go("add-player")} />
        ) : (
          <p class="note">{t("A device holds up to {most, number} players.", { most: MOST_PLAYERS })}</p>
        )}
        {HAS_SERVER && (
          <Button icon="key" action="enter-key" label={t("I have a key or a card")} onClick={() => go("key")} />
        )}
        {isDialog && !IS_PUPIL && (
          <Button icon="pencil" action="edit-player" label={t("My name and picture")} onClick={() => go("edit")} />
        )}
      </div>
    </>
  );
}
