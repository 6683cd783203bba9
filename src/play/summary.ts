import type { Outcome } from "../rules/dice";
import type { GameEvent, LeadEvent, Party, RollEvent, TestEvent } from "../rules/events";
import { isLine, linesOf, sentenceOf } from "./lines";
import { nameOf, type Names } from "./names";
import { actionName, list, sceneName, t, trackName } from "./words";

export function partyName({ kind, place }: Omit<Party, "members">, names: Names = nameOf): string {
  return place ? t("IDLE.Card.sceneAt", { scene: sceneName(kind), place: names(place) }) : sceneName(kind);
}

export function titleOf(event: LeadEvent, names: Names = nameOf): string {
  switch (event.type) {
    case "action":
      return actionName(event.action);
    case "resist":
      return t("IDLE.Title.resist", { attribute: trackName(event.attribute) });
    case "gather":
    case "recover":
    case "project":
      return t(`IDLE.Title.${event.type}`, { action: actionName(event.action) });
    case "group":
      return t("IDLE.Title.group", { action: actionName(event.group.action) });
    case "scene": {
      const [only, other] = event.parties;
      return other ? t("IDLE.Title.split") : partyName(only ?? { kind: event.kind, place: "" }, names);
    }
    case "revealed":
      return names(event.place);
    default:
      return t(`IDLE.Title.${event.type}`);
  }
}

/** A Responsible friend can lift a homecoming above what the dice say. */
export function outcomeOf(event: RollEvent): Outcome {
  return event.type === "homecoming" ? event.outcome : event.roll.outcome;
}

export function verdictName(event: TestEvent, names: Names): string {
  if (event.type === "challenge") return t("IDLE.Test.waiting");
  if (event.type !== "opposed") return t(`IDLE.Test.${event.type}.${event.success ? "pass" : "fail"}`);
  if (event.verdict === "tie") return t("IDLE.Test.tied");
  return t("IDLE.Test.wins", { who: names(event.verdict === "win" ? event.who : event.opponent) });
}

export function headlinesOf(event: LeadEvent, names: Names): string[] {
  const title = titleOf(event, names);
  const after = (text: string, who: string = title): string => t("IDLE.Line", { who, text });
  if ("roll" in event) return [after(`${t(`IDLE.Outcome.${outcomeOf(event)}`)} (${event.roll.faces.join(", ")})`)];
  if ("attempt" in event) return [after(verdictName(event, names))];
  if (event.type === "revealed") return [after([event.text, ...event.names].join(" "))];
  if (event.type === "group" || event.parties.length < 2) return [title];
  return event.parties.map((party) => after(partyName(party, names), list(party.members.map(names))));
}

/** A receipt in plain sentences. */
export function summaryOf(events: readonly GameEvent[], names: Names): string[] {
  const headlines = events.flatMap((event) => (isLine(event) ? [] : headlinesOf(event, names)));
  return [...headlines, ...linesOf(events, names).map(sentenceOf)];
}
