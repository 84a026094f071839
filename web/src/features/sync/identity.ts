/** Who this device's player is, and what they are called. */

import { isolate } from "../../i18n/format.ts";
import { ENGLISH, language } from "../../i18n/language.ts";
import { say, t } from "../../i18n/messages.ts";
import { api, SyncError, unlessFinal } from "../../online/api.ts";
import type { Me, Profile } from "../../online/routes.gen.ts";
import { IS_PRIVATE } from "../../platform/site.ts";
import type { Name, NameOffer } from "../../storage/database.ts";
import { currentPlayer } from "../../storage/player.ts";
import { toast } from "../../ui/toast.ts";
import { local } from "./stored.ts";

let cookieRefused = false;

/** Ask the server. If only the cookie has been lost, the spare token brings it back. */
export async function identify(since?: string, stored = local, seat?: string): Promise<Me> {
  const ask = () => api("GET me", { seat, parameters: { since } });
  const me = await ask();
  const spare = me.player || me.deleted || me.unlinked ? undefined : await stored.loadSpare();
  if (!spare) return me;
  try {
    await api("POST cookie", { seat, token: spare.token });
  } catch (error) {
    // The server has never heard of it, as after the loss of its database.
    if ((error as SyncError).refusal?.code === "request.no-player") return me;
    throw error;
  }
  const again = await ask();
  cookieRefused = !again.player && !again.deleted && !again.unlinked;
  return again;
}

export async function keepSpare({ id: player }: Profile): Promise<void> {
  if ((await local.loadSpare())?.player !== player) await local.keepSpare({ player, ...(await api("POST cookie")) });
}

/** The wish for a player on the server, with or without anything to send. A private site wants a club's invite. */
export interface Enrolment {
  invite?: string;
}

export async function createPlayer({ invite }: Enrolment = {}, stored = local, seat?: string): Promise<Profile> {
  if (!cookieRefused) {
    if (!(await stored.mayEnrol())) throw new SyncError(t("the server has not answered yet"));
    const body = { invite, ...(!language.locale.startsWith(ENGLISH) && { name: madeUpName(), made_up: true }) };
    const { id: player, token } = await api("POST players", { seat, body }).catch(async (error: SyncError) => {
      if (error.refusal) await stored.endEnrolling();
      throw error;
    });
    await stored.keepSpare({ player, token });
  }
  const { player } = await api("GET me", { seat });
  cookieRefused = !player;
  if (!player) throw new SyncError(t("this browser blocks the site's cookie"));
  return player;
}

/**
 * Send a public name that was chosen offline, came in a file, or has been lost by the server. Any other is only offered.
 * Then note the server's, for exports and for offline.
 */
export async function agreeOnName(player: Profile): Promise<Profile> {
  if (IS_PRIVATE) return player;
  const own = await currentPlayer.profile.loadName();
  let [agreed, offer] = [player, own?.offer];
  if (own && (player.chosen ? own.wanted && own.chosen : own.wanted || own.isPublic)) {
    const made_up = own.chosen ? false : (own.madeUp ?? null);
    const answer = await api("PATCH me", { body: { name: own.text, confirmed: true, made_up } }).catch(unlessFinal);
    if (answer instanceof SyncError) {
      offer = { text: own.text, refusal: answer.refusal };
      toast(sayRefused(offer));
    } else agreed = (await api("GET me")).player ?? player;
  } else if (!player.chosen) {
    const text = player.withheld_name ?? (own?.chosen ? own.text : undefined);
    if (text && text !== offer?.text && !offer?.refusal) offer = { text };
  }
  const { name: text, chosen } = agreed;
  const name: Name = { text, chosen, isPublic: chosen, offer: chosen && !offer?.refusal ? undefined : offer };
  if (JSON.stringify(name) !== JSON.stringify(own)) await currentPlayer.profile.keepName(name);
  return agreed;
}

export function sayRefused({ text, refusal }: NameOffer): string {
  const reason = refusal ? say(refusal, { [refusal.code]: refusal.detail }) : "";
  return t("The name {name} was not saved: {reason}.", { name: isolate(text), reason });
}

/** The server makes up the English ones. A translation chooses its words so that any of the one list goes with any of the other. */
function madeUpName(): string {
  const anyOf = (list: string) => list.split(" ")[Math.floor(Math.random() * list.split(" ").length)] ?? "";
  const mood = anyOf(
    t(
      "Bold Brave Bright Calm Cheery Clever Curious Daring Eager Gentle Golden Happy Jolly Kind Lively Lucky Nimble Quick Sunny Witty",
      {},
      "name.moods",
    ),
  );
  const creature = anyOf(
    t(
      "Badger Beetle Cricket Dolphin Falcon Fox Hedgehog Heron Koala Llama Lynx Otter Owl Panda Pelican Penguin Rabbit Seal Tiger Zebra",
      {},
      "name.creatures",
    ),
  );
  return t("{mood} {creature}", { mood, creature }, "name.order");
}
