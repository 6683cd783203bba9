import { verdictName } from "../../i18n/hero";
import { isReadable, type Names } from "../../i18n/names";
import { series, t } from "../../i18n/translate";
import { headline } from "../../i18n/wording";
import { total } from "../../rules/core/dice";
import { sum } from "../../rules/core/limits";
import type { HeroLine, TestEvent } from "../../rules/hero/events";
import { type Attempt, isDouble, isLucky, opposedOdds, passesTest, scoreOf, testOdds } from "../../rules/hero/hero";
import { tickButtons } from "../day-stack/cards";
import type { Button } from "../shared/buttons";
import {
  type CardHeader,
  type EventView,
  facesOf,
  oddsBar,
  type Pool,
  sourcesOf,
  type SourceView,
  type ThrowView,
} from "../shared/event-views";
import { challengeButtons } from "./challenges";

/** An NPC's skills are for those who may read their sheet. */
function skillsOf(who: string, { sources }: Attempt): SourceView[] {
  return game.user.isGM || isReadable(who) ? sourcesOf(sources) : [];
}

/** An opposed test's result is drawn as a kid's outcome is. */
const VERDICT_OUTCOMES = { win: "full", tie: "partial", lose: "bad" } as const;

function opposedThrow(who: string, attempt: Attempt, names: Names): ThrowView {
  const { faces } = attempt;
  const double = (isDouble(faces, 6) && t("IDLE.Outcome.critical")) || (isDouble(faces, 1) && t("IDLE.Test.fumble"));
  const note = headline(names(who), series([String(scoreOf(attempt)), double]));
  return { dice: facesOf(faces), sources: skillsOf(who, attempt), note };
}

export const HERO_VIEW: EventView<TestEvent, HeroLine> = {
  header(event, names): Partial<CardHeader> {
    const name = verdictName(event, names);
    const { attempt, who } = event;
    if (event.type === "challenge") return { throws: [opposedThrow(who, attempt, names)] };
    if (event.type === "opposed") {
      const throws = [opposedThrow(who, attempt, names), opposedThrow(event.opponent, event.answer, names)];
      return { throws, verdict: { outcome: VERDICT_OUTCOMES[event.verdict], name } };
    }
    const note = t("IDLE.Test.rolled", { count: sum(attempt.faces), target: total(attempt.sources) });
    const forced = event.type === "test" && (isDouble(attempt.faces, 1) || isDouble(attempt.faces, 6));
    return {
      ...(event.atWork && { subtitle: names(who), attempt: event.job }),
      throws: [{ dice: facesOf(attempt.faces), sources: skillsOf(who, attempt), note }],
      verdict: { outcome: event.success ? "full" : "bad", name, text: forced ? t("IDLE.Test.double") : "" },
    };
  },

  offers(state, event, id): Button[] {
    if (event.type === "challenge") return challengeButtons(state, event.who, event.id);
    return (event.type === "test" && !event.atWork) || event.type === "opposed" ? tickButtons(state, 1, id) : [];
  },

  pool(event, command): Pool {
    // Someone answering a challenge is the event's second party, and the first has already rolled.
    const answering = command.type === "answerTest" && event.type === "opposed";
    const { sources } = answering ? event.answer : event.attempt;
    const pool = { note: "", sources: sourcesOf(sources), heading: t("IDLE.Test.plus", { count: total(sources) }) };
    if (event.type === "challenge") return { ...pool, note: t("IDLE.Test.willWait"), odds: [] };
    if (event.type === "opposed") {
      const { win, tie, lose } = answering
        ? opposedOdds(sources, event.attempt.sources, event.attempt.faces)
        : opposedOdds(sources, event.answer.sources);
      const bars = [oddsBar("full", t("IDLE.Test.win"), win), oddsBar("partial", t("IDLE.Test.tie"), tie)];
      return { ...pool, odds: [...bars, oddsBar("bad", t("IDLE.Test.lose"), lose)] };
    }
    const chance = testOdds(sources, event.type === "luck" ? isLucky : passesTest);
    return {
      ...pool,
      heading: t("IDLE.Test.under", { count: total(sources) }),
      odds: [
        oddsBar("full", t(`IDLE.Test.${event.type}.pass`), chance),
        oddsBar("bad", t(`IDLE.Test.${event.type}.fail`), 1 - chance),
      ],
    };
  },
};
