import { entryAt, type Layers, layersNow } from "../data/day-stack/layers";
import { allPrepared } from "../data/day-stack/prepared";
import { weekdays } from "../data/day-stack/weekdays";
import { locationAt, type WrittenEntry } from "../data/place/model";
import { journalAt, linkName } from "../data/shared/lookup";
import { plainOf } from "../data/shared/rich";
import type { EventOf } from "../rules/core/events";
import { keysOf } from "../rules/core/records";
import { dayOf, periodOf, type SceneKind, usualAt } from "../rules/core/slots";
import type { State } from "../rules/core/state";
import type { Party, StackHeader, StackLine } from "../rules/day-stack/events";
import { type Stack, weekdayAt } from "../rules/day-stack/stack";
import type { Stays } from "../rules/day-stack/staying";
import { type NamedDay, ownNameAt } from "../rules/day-stack/usual-day";
import type { Person } from "../rules/notes/people";
import type { Hours } from "../rules/notes/when";
import { eventNames, lenderName, nameOf, type Names, timeName } from "./names";
import { tradeLine } from "./trade";
import { joined, type LangKey, sentences, series, t } from "./translate";
import { blanksOf, headline, money, type Wording } from "./wording";
import { isAboutTime, type TimeLine, timeSentence } from "./world-clock";

export function sceneName(kind: SceneKind): string {
  return t(`IDLE.Scene.${kind}.name`);
}

/** A scene by its chip's own name, such as "School", or else by its kind. */
export function chipName(usual: Partial<NamedDay>, at: number, kind: SceneKind = usualAt(at, usual.day)): string {
  return ownNameAt(usual, at, kind) || sceneName(kind);
}

export function periodName(scene: number): string {
  return t(`IDLE.Period.${periodOf(scene)}`);
}

export function weekdayName(stack: Pick<Stack, "weekday">, scene: number): string {
  const names = weekdays();
  return names[weekdayAt(stack, scene, names.length)] ?? "";
}

/** "Day 2, Evening (late)". */
export function momentName(scene: number): string {
  return t("IDLE.Moment", { day: dayOf(scene), time: timeName(scene) });
}

export type Deadline = Pick<Stack, "deadline" | "deadlineName" | "deadlineHidden">;

function named(name: string, time: string): string {
  return name ? t("IDLE.Deadline.named", { name, time }) : time;
}

/** "Deadline: The Regatta, Day 3, Afternoon (late)". */
export function deadlineLine({ deadline, deadlineName, deadlineHidden }: Deadline): string | undefined {
  if (deadline === null) return undefined;
  const moment = named(deadlineName, momentName(deadline));
  return t(deadlineHidden ? "IDLE.Prep.hiddenDeadline" : "IDLE.Prep.deadline", { moment });
}

/** "The Regatta, Sunday afternoon", as it is said on the day of scene `now`. */
export function deadlineHeadline(stack: Pick<Stack, "weekday" | "deadlineName">, at: number, now: number): string {
  const time = t(`IDLE.Deadline.${periodOf(at)}`, { weekday: weekdayName(stack, at) });
  const daysOff = dayOf(at) - dayOf(now);
  const isThisWeek = daysOff >= 0 && daysOff < weekdays().length;
  return named(stack.deadlineName, isThisWeek ? time : t("IDLE.Deadline.dated", { time, day: dayOf(at) }));
}

/** The days of the summer that an adventure took. */
export function daysName({ from, to }: { from: number; to: number }): string {
  return t(from === to ? "IDLE.Entry.onDay" : "IDLE.Entry.days", { first: from, last: to });
}

/** "On the way to the Wreck", or with a blank place to town. */
export function wayName(to: string, names: Names = nameOf): string {
  return to ? t("IDLE.Way.to", { place: names(to) }) : t("IDLE.Way.toTown");
}

export function partyName({ kind, name, place, to }: Omit<Party, "members">, names: Names = nameOf): string {
  if (to !== undefined) return wayName(to, names);
  const scene = name || sceneName(kind);
  return place ? t("IDLE.Card.sceneAt", { scene, place: names(place) }) : scene;
}

/** Someone of a place, with their scores and special skills. */
export function personName({ name, scores, specials }: Pick<Person, "name" | "scores" | "specials">): string {
  const numbers = keysOf(scores).map((score) => `${t(`IDLE.Paste.${score}`)} ${scores[score]}`);
  const all = [...numbers, ...specials.map((each) => `${each.name} ${each.rating}`)];
  return all.length > 0 ? headline(name, joined(all)) : name;
}

export function hoursOf({ from, to }: Hours): string {
  const start = t(`IDLE.Period.${from}`);
  const end = t(`IDLE.Period.${to}`);
  return from === to ? start : t("IDLE.Place.hours", { start, end });
}

const GIST = /^(.{40}).+/u;

/** A text's first words, on one line. */
export function gistOf(text: string): string {
  return text.replaceAll(/\s+/g, " ").replace(GIST, "$1…");
}

/** A card may outlast its adventure, so an entry that is not in play is looked for in the other plots. */
function writtenEntry(place: string, id: string, layers: Layers): WrittenEntry | undefined {
  const inAnyPlot = (): WrittenEntry | undefined =>
    allPrepared()
      .flatMap((plot) => plot.writtenAt(place))
      .find((each) => each.id === id);
  return locationAt(place) && (entryAt(place, id, layers)?.entry ?? inAnyPlot());
}

/** For the GM: an entry by its title, or else by its hours and its first words. */
export function entryGist(place: string, id: string, layers: Layers = layersNow()): string {
  const entry = writtenEntry(place, id, layers);
  if (!entry) return t("IDLE.Gone");
  if (entry.title) return entry.title;
  const gist = gistOf(plainOf(entry.text) || plainOf(entry.gm));
  return gist ? headline(hoursOf(entry), gist) : hoursOf(entry);
}

export function placeEntryName(place: string, id: string, layers?: Layers): string {
  return t("IDLE.Place.entryName", { place: nameOf(place), entry: entryGist(place, id, layers) });
}

export function handoutName({ uuid, name }: { uuid: string; name?: string }): string {
  return name || (journalAt(uuid)?.name ?? t("IDLE.Gone"));
}

function pastedSentence({ reading, existing = [] }: EventOf<"placesRead">): string {
  const old = existing.map(({ name }) => name);
  const made = [...reading.places, ...reading.people].map(({ name }) => name).filter((name) => !old.includes(name));
  return series([
    made.length > 0 && t("IDLE.Event.placesRead", { names: joined(made) }),
    old.length > 0 && t("IDLE.Event.placesAddedTo", { names: joined(old) }),
  ]);
}

function stayNames({ entries, roles, places, people }: Stays): string[] {
  const named = (uuid: string): string => linkName(uuid) ?? t("IDLE.Gone");
  return [
    ...[...places, ...people].map(named),
    ...roles.map((person) => t("IDLE.Town.roleOf", { name: named(person) })),
    ...entries.map(({ place, entry }) => placeEntryName(place, entry)),
  ];
}

/** Some events have a sentence for each of their kinds. */
function keyOf(event: Exclude<StackLine, TimeLine>): LangKey {
  if ("scene" in event) return `IDLE.Event.${event.type}.${event.scene === "meal" ? "meal" : "sleep"}`;
  if (event.type === "regarded") return `IDLE.Event.regarded.${event.stance}`;
  if (event.type === "stopped" || event.type === "stoppedUnseen") return `IDLE.Event.stopped.${event.why}`;
  if (event.type === "ate") return `IDLE.Event.ate.${event.means}`;
  if (event.type === "paid" && event.byHand) return "IDLE.Event.paidByHand";
  if (event.type === "slept") return `IDLE.Event.slept.${event.bed}`;
  if ("lasting" in event) return event.lasting ? "IDLE.Event.clockLeft.lasting" : "IDLE.Event.clockLeft.over";
  if (event.type === "noLodging") return `IDLE.Event.noLodging.${event.why ?? "plain"}`;
  return `IDLE.Event.${event.type}`;
}

/** The party that stands for them all, unless they have split. Someone who has nothing to eat rests with those who eat. */
function wholeParty({ parties, ...scene }: EventOf<"scene">): Omit<Party, "members"> | undefined {
  if (parties.length < 2) return parties[0] ?? { ...scene, place: "" };
  const eaters = parties.find(({ kind }) => kind === "meal");
  const isWithEaters = ({ kind, place, to }: Party): boolean =>
    (kind === "meal" || kind === "rest") && place === eaters?.place && to === eaters.to;
  return parties.every(isWithEaters) ? eaters : undefined;
}

function title(event: StackHeader, names: Names): string {
  if (event.type === "revealed") return names(event.place);
  if (event.type === "leadGiven")
    return event.question ? t("IDLE.Lead.on", { name: event.question }) : t("IDLE.Lead.one");
  const party = wholeParty(event);
  return party ? partyName(party, names) : t("IDLE.Title.split");
}

export const STACK_WORDING: Wording<StackHeader, StackLine> = {
  title,

  line(event, names): string {
    if (event.type === "hired" || event.type === "bought") return tradeLine(event);
    if (isAboutTime(event)) return timeSentence(event);
    const blanks = blanksOf(event);
    if (event.type === "regarded") return sentences([t(keyOf(event), blanks), event.thinks]);
    if (event.type === "personMade" || event.type === "personBrought")
      return t(keyOf(event), { ...blanks, place: names(event.place) });
    if ("at" in event) blanks.moment = momentName(event.at);
    if ("money" in event) blanks.money = money(event.who, event.money);
    if ("owed" in event) blanks.owed = money(event.who, event.owed);
    if ("place" in event) blanks.name = lenderName(event.place, "name" in event ? event.name : t("IDLE.Gone"), names);
    if ("entry" in event) blanks.entry = placeEntryName(event.place, event.entry);
    if ("what" in event) blanks.names = joined(event.what.map((uuid) => journalAt(uuid)?.name ?? names(uuid)));
    if ("events" in event) blanks.events = eventNames(event.events);
    if (event.type === "calledOff" || event.type === "eventCame") blanks.events = eventNames([event.name]);
    if (event.type === "handout") blanks.name = handoutName(event);
    if ("stays" in event) blanks.names = joined(stayNames(event.stays));
    if ("reading" in event) return pastedSentence(event);
    return t(keyOf(event), blanks);
  },

  headlines(event, names): string[] {
    if (event.type === "revealed") return [headline(title(event, names), [event.text, ...event.names].join(" "))];
    if (event.type === "leadGiven") return [headline(title(event, names), event.text)];
    if (event.parties.length < 2) return [title(event, names)];
    return event.parties.map((party) => headline(joined(party.members.map(names)), partyName(party, names)));
  },
};

export function sceneHint({ options }: State, kind: SceneKind): string {
  return t(options.timeOnly ? `IDLE.Scene.${kind}.plain` : `IDLE.Scene.${kind}.hint`);
}

/** The five rules, or with time only the first. */
export function rulesInForce({ options }: State): string[] {
  const rules = options.timeOnly ? (["1"] as const) : (["1", "2", "3", "4", "5"] as const);
  return rules.map((rule) => t(`IDLE.Paper.Rule.${rule}`));
}
