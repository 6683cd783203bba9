import { type Line, linesOf, priceLines } from "../../play/lines";
import { nameOf } from "../../play/names";
import { isSpent } from "../../play/once";
import { senderOf } from "../../play/read";
import { counted, explain, percent, t, termsName } from "../../play/words";
import type { Command } from "../../rules/commands";
import { type Accepted, rehearse } from "../../rules/decide";
import { OUTCOMES, total } from "../../rules/dice";
import { eventsOf, type GameEvent, type RollEvent, type TestEvent } from "../../rules/events";
import { isLucky, opposedOdds, passesTest, testOdds } from "../../rules/hero/hero";
import { idleLeft, midnightLeft } from "../../rules/kid/kid";
import { poolOdds } from "../../rules/odds";
import type { State } from "../../rules/state";
import { sourcesOf, type SourceView } from "../kit/dice";
import type { Plan, Row } from "./form";

interface Pool {
  heading: string;
  note: string;
  sources: SourceView[];
  odds: { look: string; label: string; percent: string; share: number }[];
}

/** All that a form shows before the click. */
export interface Preview {
  fault?: string;
  /** The fault is only that something is not filled in yet. */
  gentle?: boolean;
  pool?: Pool | undefined;
  lines?: Line[];
  rows?: Row[];
}

function bar(look: string, label: string, chance: number): Pool["odds"][number] {
  return { look, label, percent: percent(chance), share: Math.round(chance * 100) };
}

function dicePool(event: RollEvent): Pool {
  const { size, sources } = event.roll;
  const odds = poolOdds(size);
  // Resisting always works, so its dice decide only the price.
  const label = (outcome: string): string =>
    t(event.type === "resist" ? `IDLE.Resisting.${outcome}` : `IDLE.Outcome.${outcome}`);
  const terms = event.type === "action" && termsName(event);
  return {
    heading: counted("dice", Math.max(0, size)),
    note: [terms, size <= 0 && t("IDLE.Card.zeroDice")].filter(Boolean).join(". "),
    sources: sourcesOf(sources),
    odds: OUTCOMES.toReversed().map((outcome) => bar(outcome, label(outcome), odds[outcome])),
  };
}

function testPool(event: TestEvent, command: Command): Pool {
  // Someone answering a challenge is the event's second party, and the first has already rolled.
  const answering = command.type === "answerTest" && event.type === "opposed";
  const { sources } = answering ? event.answer : event.attempt;
  const pool = { note: "", sources: sourcesOf(sources), heading: t("IDLE.Test.plus", { count: total(sources) }) };
  if (event.type === "challenge") return { ...pool, note: t("IDLE.Test.willWait"), odds: [] };
  if (event.type === "opposed") {
    const odds = answering
      ? opposedOdds(sources, event.attempt.sources, event.attempt.faces)
      : opposedOdds(sources, event.answer.sources);
    const bars = [bar("full", t("IDLE.Test.win"), odds.win), bar("partial", t("IDLE.Test.tie"), odds.tie)];
    return { ...pool, odds: [...bars, bar("bad", t("IDLE.Test.lose"), odds.lose)] };
  }
  const chance = testOdds(sources, event.type === "luck" ? isLucky : passesTest);
  return {
    ...pool,
    heading: t("IDLE.Test.under", { count: total(sources) }),
    odds: [
      bar("full", t(`IDLE.Test.${event.type}.pass`), chance),
      bar("bad", t(`IDLE.Test.${event.type}.fail`), 1 - chance),
    ],
  };
}

function poolOf(events: readonly GameEvent[], command: Command): Pool | undefined {
  const event = events.find((each) => "roll" in each || "attempt" in each);
  if (!event) return undefined;
  return "roll" in event ? dicePool(event) : testPool(event, command);
}

function hoursLeft({ kids, options }: State, who: string): Row[] {
  const kid = kids[who];
  if (!kid || kid.where === "home" || kid.question) return [];
  const left = { idle: idleLeft(kid), midnight: midnightLeft(kid, options) };
  const value = t(kid.where === "late" ? "IDLE.Preview.leftLate" : "IDLE.Preview.left", left);
  return [{ label: t("IDLE.Preview.afterwards", { who: nameOf(who) }), value }];
}

/** What is certain: whatever happens on both the worst dice and the best. */
function certainOf(worst: Accepted, best: Accepted): Pick<Preview, "lines" | "rows"> {
  const also = new Set(best.events.map((event) => JSON.stringify(event)));
  const events = worst.events.filter((event) => also.has(JSON.stringify(event)));
  const payers = [...eventsOf(worst.events, "action"), ...eventsOf(events, "cost", "careInstead")].map(
    ({ who }) => who,
  );
  const warnings = eventsOf(events, "called", "fetched").map(({ type, who }) => ({
    label: t(`IDLE.Preview.${type}`, { who: nameOf(who) }),
    value: "",
    warning: true,
  }));
  return {
    lines: eventsOf(events, "scene").length > 0 ? priceLines(events) : linesOf(events),
    rows: [...[...new Set(payers)].flatMap((who) => hoursLeft(best.state, who)), ...warnings],
  };
}

/** Rehearses the form's command through the rules that will decide it. */
export function previewOf(state: State, { command, once, fault, forecast = [] }: Plan): Preview {
  if (fault) return { fault };
  if (!command) return { rows: forecast };
  if (once && isSpent(once, command, game.user)) return { fault: explain({ code: "alreadyDone" }) };
  const worst = rehearse(state, command, senderOf());
  if (!worst.ok) return { fault: explain(worst.refusal), gentle: worst.refusal.code === "blank" };
  const best = rehearse(state, command, senderOf(), ({ count, sides }) => Array<number>(count).fill(sides));
  const { lines = [], rows = [] } = certainOf(worst, best.ok ? best : worst);
  return { pool: poolOf(worst.events, command), lines, rows: [...rows, ...forecast] };
}
