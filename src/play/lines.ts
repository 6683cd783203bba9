import { kidAt } from "../data/lookup";
import { eventsOf, type GameEvent, type LeadEvent, type LineEvent } from "../rules/events";
import { lenderName, nameOf, type Names } from "./names";
import { actionName, caregiverOf, counted, list, money, sceneName, t, trackName } from "./words";

export type Tone = "plain" | "cost" | "warning" | "good" | "news" | "headline";

/** One line of a receipt. It is worded to suit both a price and a report. */
export interface Line {
  who: string;
  text: string;
  tone: Tone;
}

// prettier-ignore
const LEADS: Record<LeadEvent["type"], true> = {
  action: true, resist: true, homecoming: true, gather: true, recover: true, project: true, fortune: true,
  engagement: true, choreRoll: true, test: true, luck: true, challenge: true, opposed: true, scene: true,
  group: true, revealed: true,
};

// prettier-ignore
const TONES: [Tone, LineEvent["type"][]][] = [
  ["cost", ["cost", "careInstead", "cared", "midnight", "drained", "paid", "luckSpent", "xpSpent", "headStart", "growing"]],
  ["warning", ["called", "fetched", "grounded", "missed", "fatigue", "noMeans", "noLodging", "roughNight", "harmed",
    "hurtHome", "gotHome", "overruled", "homecomingDue", "collapsed"]],
  ["good", ["idleCleared", "midnightCleared", "caresCleared", "recovered", "fullNight", "healed", "xp", "gained",
    "advanced", "took", "projectDone", "setUp", "backOut", "creditEarned", "waived", "noLongerLate"]],
  ["news", ["pin", "matured", "maturityDue", "grownUp", "drifted"]],
  ["headline", ["started", "ended", "dawn", "deadline", "clockFull"]],
];

export function isLine(event: GameEvent): event is LineEvent {
  return !Object.hasOwn(LEADS, event.type);
}

export function maturityName(kind: string, tag: string): string {
  return tag || t(`IDLE.Maturity.${kind}.name`);
}

/** Some events have a sentence for each of their kinds. */
function keyOf(event: LineEvent): string {
  const key = `IDLE.Event.${event.type}`;
  if (event.type === "ate") return `${key}.${event.means}`;
  if (event.type === "slept") return `${key}.${event.bed}`;
  if (event.type === "gained") return `${key}.${event.gain}`;
  if (event.type === "setUp") return `${key}.${event.gives}`;
  if (event.type === "matured") return `${key}.${event.words ? "inWords" : "plain"}`;
  if (event.type === "flashback" || event.type === "hurtHome") return `${key}.${event.name ? "inWords" : "plain"}`;
  if (event.type === "noLodging") return `${key}.${event.why ?? "plain"}`;
  return key;
}

function textOf(event: LineEvent, names: Names): string {
  const who = "who" in event ? event.who : "";
  const data: Record<string, string | number> = { caregiver: caregiverOf(who) };
  for (const [key, value] of Object.entries(event)) data[key] = String(value);
  if ("hours" in event) data.hours = counted("hours", event.hours);
  if ("cares" in event) data.cares = counted("cares", event.cares);
  if ("dots" in event) data.dots = counted("dots", event.dots);
  if ("money" in event) data.money = money(who, event.money);
  if ("owed" in event) data.owed = money(who, event.owed);
  if ("reason" in event) data.reason = t(`IDLE.Reason.${event.reason}`);
  if ("scene" in event) data.scene = sceneName(event.scene);
  if ("track" in event) data.track = trackName(event.track);
  if ("action" in event) data.action = actionName(event.action);
  if ("friend" in event) data.friend = names(event.friend);
  if ("place" in event) data.name = lenderName(event.place, event.name, names);
  if (event.type === "asked") data.action = actionName(event.ask.action);
  if (event.type === "matured") data.name = maturityName(event.kind, event.name);
  return t(keyOf(event), data);
}

function toneOf({ type }: LineEvent): Tone {
  return TONES.find(([, types]) => types.includes(type))?.[0] ?? "plain";
}

/** Those who take part in the scene among these events, if there is one. */
function playingIn(events: readonly GameEvent[]): string[] {
  return eventsOf(events, "scene").flatMap(({ parties }) => parties.flatMap(({ members }) => members));
}

/** Blank for all of `everyone`, and one word for all the kids, or all the heroes, among them. */
function peopleName(people: readonly string[], names: Names, everyone: readonly string[]): string {
  const areJust = (group: readonly string[]): boolean =>
    group.length === people.length && group.every((who) => people.includes(who));
  if (everyone.length > 0 && everyone.every((who) => people.includes(who))) return "";
  if (people.length > 2 && areJust(everyone.filter(kidAt))) return t("IDLE.Card.theKids");
  if (people.length > 2 && areJust(everyone.filter((who) => !kidAt(who)))) return t("IDLE.Card.theHeroes");
  return list(people.map(names));
}

/** Words the events. What befalls several people alike is said once. */
export function linesOf(
  events: readonly GameEvent[],
  names: Names = nameOf,
  everyone: readonly string[] = playingIn(events),
): Line[] {
  const lines: (Omit<Line, "who"> & { people: string[] })[] = [];
  for (const event of events.filter(isLine)) {
    const text = textOf(event, names);
    const people = "who" in event ? [event.who] : [];
    const alike = lines.find((line) => line.text === text && people.some((who) => !line.people.includes(who)));
    if (alike) alike.people.push(...people);
    else lines.push({ text, people, tone: toneOf(event) });
  }
  return lines.map(({ people, ...line }) => ({ ...line, who: peopleName(people, names, everyone) }));
}

const GRAVEST: Tone[] = ["warning", "cost", "good"];

/** A price: what befalls everyone, and then the rest, with each person named once. */
export function priceLines(events: readonly GameEvent[]): Line[] {
  const everyone = playingIn(events);
  const own = new Map<string, Line[]>();
  for (const event of events.filter(isLine)) {
    const who = "who" in event ? event.who : "";
    own.set(who, [...(own.get(who) ?? []), { who: "", text: textOf(event, nameOf), tone: toneOf(event) }]);
  }
  const isShared = ({ text }: Line): boolean =>
    everyone.length > 0 && everyone.every((who) => own.get(who)?.some((line) => line.text === text));
  const alike = new Map<string, { people: string[]; lines: Line[] }>();
  for (const [who, all] of own) {
    const lines = all.filter((line) => !isShared(line));
    const text = lines.map((line) => line.text).join(" · ");
    if (who && text) alike.set(text, { people: [...(alike.get(text)?.people ?? []), who], lines });
  }
  return [
    ...(own.get(everyone[0] ?? "") ?? []).filter(isShared),
    ...[...alike].map(([text, { people, lines }]) => ({
      who: peopleName(people, nameOf, everyone),
      text,
      tone: GRAVEST.find((tone) => lines.some((line) => line.tone === tone)) ?? "plain",
    })),
    ...(own.get("") ?? []),
  ];
}

export function sentenceOf({ who, text }: Line): string {
  return who ? t("IDLE.Line", { who, text }) : text;
}
