// Starting a prepared adventure. Most of this works out who will play it: the players' own characters, the adventure's
// ready ones, or whoever the GM picks when that is not plain.
import { Commands } from "../../commands/builders";
import { explain } from "../../commands/explain";
import { perform, preview } from "../../commands/perform";
import { readState, senderOf } from "../../commands/read";
import { allPrepared, preparedAt, type PreparedModel } from "../../data/day-stack/prepared";
import { actorAt, isNpc } from "../../data/shared/lookup";
import { PACKAGE } from "../../data/shared/package";
import { inform, joined, prose, t, warn } from "../../i18n/translate";
import { rulebook, solePart } from "../../installed";
import { startOf } from "../../play/starting";
import { rehearse } from "../../rules/core/decide";
import { LIMITS } from "../../rules/core/limits";
import type { State } from "../../rules/core/state";
import { summerOf } from "../../rules/day-stack/summer";
import { beginningFor } from "../../rules/day-stack/timekeeping";
import { askBeginning, clockPriceOf } from "../day-stack/beginning";
import { candidates, memberViewOf, playableCandidates } from "../day-stack/member-views";
import { type Button, button, refuseIf } from "../shared/buttons";
import { type DialogSpec, type Form, peopleOptions } from "../shared/form";
import { openSheet } from "../shared/library";
import { showTab } from "../shared/screen";
import { Actions, runUiAction } from "../shared/ui-actions";
import { assignCharacters, charactersOf, partyOf, players } from "./seating";

/** Who plays an adventure: the players' own characters, or its ready ones. */
export type Cast = "own" | "ready";

/** If there are too many for one adventure, each player brings one. */
export function ownCharacters(state: State = readState()): Actor.Implementation[] {
  const byPlayer = players().map((player) => charactersOf(player, state));
  const all = new Set(byPlayer.flat());
  return [...(all.size <= LIMITS.members ? all : new Set(byPlayer.flatMap((own) => own.slice(0, 1))))];
}

/** The players' characters. With no players yet, the GM's own, or else the ready ones of the adventure last played. */
export function ourParty(state: State = readState()): Actor.Implementation[] {
  const playersOwn = ownCharacters(state);
  if (playersOwn.length > 0) return playersOwn;

  const ready = new Set(allPrepared().flatMap(({ party }) => party));
  const gmsOwn: Actor.Implementation[] = [];
  for (const actor of playableCandidates(state)) {
    if (!ready.has(actor.uuid)) gmsOwn.push(actor);
    if (gmsOwn.length === LIMITS.members) break;
  }
  if (gmsOwn.length > 0) return gmsOwn;

  const earlierParties = state.summer?.adventures.map(({ source }) => partyOf(preparedAt(source))) ?? [];
  return earlierParties.findLast((party) => party.length > 0) ?? [];
}

/** What is the same for every prepared adventure, so that a list of them works it out once. */
export interface Roster {
  state: State;
  ownCharacters: Actor.Implementation[];
  ourParty: Actor.Implementation[];
  /** Whether the rules would let all of `ourParty` start an adventure. Which adventure it is makes no difference. */
  isOurPartyFit: boolean;
}

export function readRoster(): Roster {
  const state = readState();
  const party = ourParty(state);
  const trial = rehearse(rulebook(), state, Commands.start({ name: PACKAGE, members: uuidsOf(party) }), senderOf());
  return { state, ownCharacters: ownCharacters(state), ourParty: party, isOurPartyFit: trial.ok };
}

function uuidsOf(actors: readonly Actor.Implementation[]): string[] {
  return actors.map(({ uuid }) => uuid);
}

/** Whether this kind of character joins an adventure only when the GM picks them, as a hero does. */
function isUnusual(state: State, { uuid }: Actor.Implementation): boolean {
  return !!memberViewOf(state, uuid)?.unusual;
}

/** Nothing when the GM must be asked. */
function partyFor(roster: Roster, prepared: PreparedModel, chosen?: Cast): Actor.Implementation[] | undefined {
  if (chosen === "own") return roster.ourParty;
  const ready = partyOf(prepared);
  if (ready.length === 0) {
    return roster.ourParty.some((actor) => isUnusual(roster.state, actor)) ? undefined : roster.ourParty;
  }
  if (chosen === "ready") return ready;
  return roster.ownCharacters.every((actor) => ready.includes(actor)) ? ready : undefined;
}

export async function startPrepared({ adventure, cast: chosen }: { adventure: string; cast?: Cast }): Promise<void> {
  const prepared = preparedAt(adventure);
  if (!prepared) return warn(explain({ code: "gone" }));
  const party = partyFor(readRoster(), prepared, chosen);
  if (!party) return runUiAction(Actions.cast({ adventure }));
  const members = uuidsOf(party);
  const start = startOf(prepared, members);
  if (readState().worldClock && clockPriceOf(start)) return runUiAction(Actions.beginning({ adventure, members }));
  const result = await perform(start);
  if (result.ok) await welcomeParty(prepared, readyAmong(prepared, members));
}

function readyAmong(prepared: PreparedModel, members: readonly string[]): Actor.Implementation[] {
  return members.filter((who) => prepared.party.includes(who)).flatMap((who) => actorAt(who) ?? []);
}

/** Asks when an adventure begins, since starting it as it is written would move the world's clock. */
export function beginning(form: Form, { adventure, members }: { adventure: string; members: string[] }): DialogSpec {
  const prepared = preparedAt(adventure);
  const submit = t("IDLE.Command.start");
  if (!prepared) return { title: submit, fault: explain({ code: "gone" }) };
  return {
    title: prepared.parent.name,
    width: 480,
    submit,
    command: askBeginning(form, startOf(prepared, members)),
    after: () => welcomeParty(prepared, readyAmong(prepared, members)),
  };
}

/** An adventure waits for its weekday and its earliest day, so starting it may pass over much of the summer. */
function begunNotice(name: string): string {
  const state = readState();
  const from = summerOf(state).day;
  const day = (state.adventure?.stack.daysBefore ?? 0) + 1;
  const hasSkipped = !state.options.noSummer && day > from;
  return prose([t("IDLE.Prep.begun", { name }), hasSkipped && t("IDLE.Prep.skipped", { from, day })]);
}

/** Gives each player one of the `ready` characters, and shows the GM the adventure that has begun. */
async function welcomeParty(prepared: PreparedModel, ready: Actor.Implementation[]): Promise<void> {
  await assignCharacters(ready, players);
  inform(begunNotice(prepared.parent.name));
  await showTab(solePart("trackerTab"));
  if (ready[0]) await openSheet(ready[0]);
}

/** It says who would play, or why it cannot start. */
export function startButton(roster: Roster, prepared: PreparedModel, label: string, look?: Button["look"]): Button {
  const { state } = roster;
  const party = partyFor(roster, prepared);
  // The members are the costly part of a rehearsal, and those who are known to be fit can be left out of it.
  const unchecked = party === roster.ourParty && roster.isOurPartyFit ? [] : (party ?? []);
  const trial = rehearse(rulebook(), state, startOf(prepared, uuidsOf(unchecked)), senderOf());
  const { first: at, weekday, earliest } = prepared;
  const day = beginningFor(state, { at, weekday, earliest }).daysBefore + 1;
  const names = joined(party?.map(({ name }) => name) ?? []);
  const tip = state.options.noSummer ? names : t(names ? "IDLE.Prep.with" : "IDLE.Prep.on", { day, names });
  const offered = button(label, Actions.startPrepared({ adventure: prepared.parent.uuid }), { look, tip });
  return refuseIf(!trial.ok && explain(trial.refusal), offered);
}

/** Asks who will play, when the players have characters and the adventure has ready ones, of type `wanted`. */
export function askCast(form: Form, wanted: string | undefined, start: (cast: Cast) => Promise<unknown>): DialogSpec {
  const own = ownCharacters();
  const among = [
    { value: "own" as const, label: t("IDLE.Welcome.own"), price: joined(own.map(({ name }) => name)) },
    { value: "ready" as const, label: t("IDLE.Welcome.ready.name"), price: t("IDLE.Welcome.ready.hint") },
  ];
  const chosen = form.pick("cards", "cast", among, own.some(({ type }) => type === wanted) ? "own" : "ready");
  const title = t("IDLE.Command.start");
  const trial = preview(Commands.start({ name: title, members: chosen === "own" ? uuidsOf(own) : [] }));
  const fault = trial.ok ? undefined : explain(trial.refusal);
  return { title, width: 480, submit: title, fault, after: () => start(chosen) };
}

/** Asks who will play an adventure that has no ready characters. */
function askMembers(form: Form, prepared: PreparedModel): DialogSpec {
  const offered = candidates(form.state)
    .flatMap((who) => actorAt(who) ?? [])
    .filter((actor) => !isNpc(actor));
  const usual = offered.filter((actor) => actor.hasPlayerOwner && !isUnusual(form.state, actor));
  const members = form.checks("members", peopleOptions(uuidsOf(offered)), uuidsOf(usual), {
    label: t("IDLE.Field.cast"),
  });
  const title = t("IDLE.Command.start");
  const chosen = offered.filter(({ uuid, hasPlayerOwner }) => hasPlayerOwner && members.includes(uuid));
  return {
    title,
    width: 480,
    submit: title,
    command: askBeginning(form, startOf(prepared, members)),
    after: () => welcomeParty(prepared, chosen),
  };
}

export function cast(form: Form, { adventure }: { adventure: string }): DialogSpec {
  const prepared = preparedAt(adventure);
  const [first] = partyOf(prepared);
  if (prepared && !first) return askMembers(form, prepared);
  return askCast(form, first?.type, (chosen) => startPrepared({ adventure, cast: chosen }));
}
