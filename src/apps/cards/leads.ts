import { isReadable, type Names, pictureOf } from "../../play/names";
import { outcomeOf, partyName, titleOf, verdictName } from "../../play/summary";
import { caregiverOf, list, momentName, t, termsName } from "../../play/words";
import { shift, total } from "../../rules/dice";
import type { EventOf, LeadEvent, RollEvent, TestEvent } from "../../rules/events";
import { type Attempt, isDouble, scoreOf } from "../../rules/hero/hero";
import { type Effect, EFFECTS } from "../../rules/kid/actions";
import { sum } from "../../rules/limits";
import { diceOf, sourcesOf, type SourceView } from "../kit/dice";
import { testName } from "../tracker/places";

/** The top of a card. */
export interface Lead {
  title: string;
  subtitle?: string;
  img?: string | null | undefined;
  chip?: string;
  /** Dice, with where they came from. An opposed test has two. */
  throws?: object[];
  verdict?: { look: string; name: string; text?: string } | undefined;
  rows?: { who: string; text: string; look?: string }[];
  prose?: string[];
}

function meaningOf(event: RollEvent): string {
  const outcome = outcomeOf(event);
  switch (event.type) {
    case "action":
      return t(`IDLE.Meaning.${event.position}.${outcome}`);
    case "homecoming":
    case "gather":
    case "fortune":
    case "engagement":
      return t(`IDLE.Meaning.${event.type}.${outcome}`, { caregiver: caregiverOf(event.who) });
    default:
      return "";
  }
}

function rollLead(event: RollEvent, names: Names): Partial<Lead> {
  const { roll } = event;
  const outcome = outcomeOf(event);
  const notes = [roll.size <= 0 && t("IDLE.Card.zeroDice"), outcome !== roll.outcome && t("IDLE.Card.lifted")];
  const resisted = event.type === "resist" && { look: "full", name: t("IDLE.Card.resisted") };
  return {
    ...(event.type === "action" && { subtitle: termsName(event) }),
    throws: [
      {
        dice: diceOf(roll.faces, roll),
        sources: sourcesOf(roll.sources, names),
        note: notes.filter(Boolean).join(". "),
      },
    ],
    verdict: resisted || { look: outcome, name: t(`IDLE.Outcome.${outcome}`), text: meaningOf(event) },
  };
}

/** An NPC's skills are for those who may read their sheet. */
function skillsOf(who: string, { sources }: Attempt): SourceView[] {
  return game.user.isGM || isReadable(who) ? sourcesOf(sources) : [];
}

function opposedThrow(who: string, attempt: Attempt, names: Names): object {
  const double =
    (isDouble(attempt.faces, 6) && t("IDLE.Outcome.critical")) || (isDouble(attempt.faces, 1) && t("IDLE.Test.fumble"));
  const note = t("IDLE.Line", {
    who: names(who),
    text: [scoreOf(attempt), double].filter((part) => part !== false).join(" · "),
  });
  return { dice: diceOf(attempt.faces), sources: skillsOf(who, attempt), note };
}

function testLead(event: TestEvent, names: Names): Partial<Lead> {
  const name = verdictName(event, names);
  const { attempt, who } = event;
  if (event.type === "challenge") return { throws: [opposedThrow(who, attempt, names)] };
  if (event.type === "opposed") {
    const throws = [opposedThrow(who, attempt, names), opposedThrow(event.opponent, event.answer, names)];
    return { throws, verdict: { look: { win: "full", tie: "partial", lose: "bad" }[event.verdict], name } };
  }
  const note = t("IDLE.Test.rolled", { count: sum(attempt.faces), target: total(attempt.sources) });
  const forced = event.type === "test" && (isDouble(attempt.faces, 1) || isDouble(attempt.faces, 6));
  return {
    throws: [{ dice: diceOf(attempt.faces), sources: skillsOf(who, attempt), note }],
    verdict: { look: event.success ? "full" : "bad", name, text: forced ? t("IDLE.Test.double") : "" },
  };
}

/** The first release's cards do not say what effect a group action had. */
export function groupEffect({ group, best, effect }: EventOf<"group">): Effect {
  return effect ?? shift(EFFECTS, group.effect, Number(best === "critical"));
}

function groupLead(event: EventOf<"group">, names: Names): Partial<Lead> {
  const { group, best, closed } = event;
  const result = best && {
    look: best,
    name: t(`IDLE.Outcome.${best}`),
    text: t(`IDLE.Meaning.${group.position}.${best}`),
  };
  return {
    subtitle: termsName(closed ? { ...group, effect: groupEffect(event) } : group),
    rows: group.members.map(({ id, outcome, out }) => ({
      who: names(id),
      text: outcome ? t(`IDLE.Outcome.${outcome}`) : t(closed || out ? "IDLE.Card.satOut" : "IDLE.Card.toRoll"),
    })),
    verdict: closed ? (result ?? { look: "partial", name: t("IDLE.Card.calledOff") }) : undefined,
  };
}

function detailsOf(event: LeadEvent, names: Names): Partial<Lead> {
  if ("roll" in event) return rollLead(event, names);
  if ("attempt" in event) return testLead(event, names);
  if (event.type === "group") return groupLead(event, names);
  if (event.type === "revealed") {
    return { img: pictureOf(event.place), prose: [event.text, list(event.names), testName(event)].filter(Boolean) };
  }
  const rows = event.parties.map((party) => ({
    who: list(party.members.map(names)),
    text: partyName(party, names),
  }));
  const chip = rows.length === 1 ? event.parties[0]?.kind : undefined;
  return { subtitle: momentName(event.at), chip: chip ?? event.kind, rows: rows.length > 1 ? rows : [] };
}

export function leadOf(event: LeadEvent, names: Names): Lead {
  return {
    title: titleOf(event, names),
    img: "who" in event ? pictureOf(event.who) : null,
    ...detailsOf(event, names),
  };
}
