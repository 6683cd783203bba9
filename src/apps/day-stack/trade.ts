// Working and buying, as the GM and the players are offered them.

import { Commands } from "../../commands/builders";
import { explain } from "../../commands/explain";
import { readState, senderOf } from "../../commands/read";
import { actorAt } from "../../data/shared/lookup";
import { traitsOf } from "../../data/shared/traits";
import { priceLines, sentenceOf } from "../../i18n/lines";
import { nameOf, pictureOf } from "../../i18n/names";
import { wagesName, wareName, workName } from "../../i18n/trade";
import { series, t } from "../../i18n/translate";
import { headline, money } from "../../i18n/wording";
import { rulebook } from "../../installed";
import { stateWithoutSpoilers } from "../../play/foresight";
import { rehearse } from "../../rules/core/decide";
import type { Command } from "../../rules/core/rulebook";
import type { State } from "../../rules/core/state";
import { memberAt } from "../../rules/day-stack/member";
import { entriesOpenAt } from "../../rules/day-stack/opening";
import { currentScene, placeOf } from "../../rules/day-stack/stack";
import { membersAt } from "../../rules/day-stack/trade";
import { stockLeft, wareKey, waresOf } from "../../rules/day-stack/wares";
import { barToWork } from "../../rules/day-stack/work";
import type { Entry, Ware } from "../../rules/place/place";
import { type Wages, wagesOf } from "../../rules/place/wages";
import { type Button, button, refuseIf } from "../shared/buttons";
import type { Prompt } from "../shared/prompts";
import { loanButtons } from "./money";

/** A job or a ware, as a row of the `idle-offers` partial. */
export interface OfferRow {
  name: string;
  price: string;
  /** One for each member who is there. */
  faces: Button[];
  /** For all of them at once, if there are several. */
  all: Button | undefined;
}

/** An entry in one scene. */
interface Counter {
  place: string;
  entry: Entry;
  at: number;
}

function workCommand({ place, entry, at }: Counter, actor: string): Command {
  return Commands.work({ actor, place, entry: entry.id, at });
}

function buyCommand({ place, entry, at }: Counter, ware: Ware, actor: string, together: boolean = false): Command {
  return Commands.buy({ actor, place, entry: entry.id, at, ware: ware.id, together });
}

/** What the command would do, short of what its dice will decide. Or why it is refused. */
function offerButton(state: State, label: string, command: Command, extras: Partial<Button>): Button {
  const decision = rehearse(rulebook(), state, command, senderOf());
  if (!decision.ok) return refuseIf(explain(decision.refusal), button(label, { command }, extras));
  const certain = decision.events.filter((event) => traitsOf(event).quoted);
  return button(label, { command }, { ...extras, tip: series(priceLines(certain).map(sentenceOf)) });
}

function hasUseFor(state: State, who: string, { kind }: Ware): boolean {
  return !!memberAt(rulebook(), state, who)?.buys.includes(kind);
}

function wageOf(who: string, entry: Entry, wages: Wages): string {
  return series([wagesName(who, wages), !!entry.failedWage && t("IDLE.Job.byRoll")]);
}

function priceOfWare(state: State, { place, entry }: Counter, ware: Ware, who: string): string {
  const left = stockLeft(state, wareKey(place, entry, ware), ware);
  const stock = left === 0 ? t("IDLE.Ware.gone") : t("IDLE.Ware.left", { many: left });
  return series([money(who, ware.price), left < Infinity && stock]);
}

/** The GM's rows for one entry. Only those who are there in the scene in play get buttons. */
export function offerRows(state: State, counter: Counter): OfferRow[] {
  const { place, entry, at } = counter;
  const stack = state.adventure?.stack;
  const party = stack?.members.map(({ id }) => id) ?? [];
  const present = stack && at === currentScene(stack) ? membersAt(rulebook(), state, place) : [];

  const rowFor = (
    name: string,
    price: string,
    members: string[],
    commandFor: (who: string) => Command,
    all: string,
  ): OfferRow => {
    const key = (who: string): string => `offer ${entry.id} ${name} ${who}`;
    const face = (who: string): Button =>
      offerButton(state, headline(nameOf(who), name), commandFor(who), {
        icon: "coin",
        img: pictureOf(who),
        key: key(who),
      });
    return {
      name,
      price,
      faces: members.map(face),
      all: members.length > 1 ? offerButton(state, all, commandFor(""), { key: key("") }) : undefined,
    };
  };

  const wareRow = (ware: Ware): OfferRow[] => {
    const users = party.filter((who) => hasUseFor(state, who, ware));
    if (party.length > 0 && users.length === 0) return [];
    // One of a kind cannot be had by everyone, so they share its price instead.
    const isShared = ware.stock === 1;
    const price = priceOfWare(state, counter, ware, users[0] ?? "");
    const buyers = present.filter((who) => users.includes(who));
    const all = t(isShared ? "IDLE.Ware.together" : "IDLE.Ware.each");
    return [rowFor(wareName(ware), price, buyers, (who) => buyCommand(counter, ware, who, isShared && !who), all)];
  };

  const wages = wagesOf(entry);
  const wage = wages && wageOf(present[0] ?? party[0] ?? "", entry, wages);
  const job = wage && rowFor(workName(entry), wage, present, (who) => workCommand(counter, who), t("IDLE.Job.all"));
  return [...(job ? [job] : []), ...waresOf(entry).flatMap(wareRow)];
}

function ownJobs(state: State, counter: Counter, who: string): Button[] {
  const { entry } = counter;
  const wages = wagesOf(entry);
  if (!wages || barToWork(state, who)) return [];
  return [offerButton(state, workName(entry), workCommand(counter, who), { price: wageOf(who, entry, wages) })];
}

function purseOf(state: State, who: string): number {
  return memberAt(rulebook(), state, who)?.money ?? 0;
}

function ownWares(state: State, counter: Counter, who: string): Button[] {
  const wares = waresOf(counter.entry).filter((ware) => hasUseFor(state, who, ware));
  return wares.map((ware) => {
    const offered = offerButton(state, t("IDLE.Ware.buy", { name: wareName(ware) }), buyCommand(counter, ware, who), {
      repeats: ware.kind !== "gear",
      key: `buy ${counter.entry.id} ${ware.id}`,
    });
    const isFromTin = !offered.refused && ware.price > purseOf(state, who);
    return { ...offered, price: series([priceOfWare(state, counter, ware, who), isFromTin && t("IDLE.Ware.withTin")]) };
  });
}

/** All the business that a member can do where they are. */
export function tradePrompts(state: State, who: string): Prompt[] {
  const place = placeOf(rulebook(), state, who);
  if (!state.adventure || !place || !actorAt(who)?.isOwner) return [];
  // What the GM has rolled is kept from a player's forecasts, but an entry that has come up in this scene is no secret.
  const now = stateWithoutSpoilers(readState());
  const at = currentScene(state.adventure.stack);
  const counters = entriesOpenAt(now, place, at).map((entry) => ({ place, entry, at }));
  const offers = [
    ...counters.flatMap((counter) => ownJobs(now, counter, who)),
    ...counters.flatMap((counter) => ownWares(now, counter, who)),
  ];
  const purse = purseOf(now, who);
  const text = purse < Infinity ? t("IDLE.Ware.inHand", { money: money(who, purse) }) : "";
  const buttons = [...offers, ...loanButtons(state, who, { named: false })];
  const title = t(offers.length > 0 ? "IDLE.Prompt.offers" : "IDLE.Prompt.trade", { place: nameOf(place) });
  return buttons.length > 0 ? [{ kind: "trade", title, text, buttons, isOffer: true }] : [];
}
