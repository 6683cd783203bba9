import { explain } from "../../commands/explain";
import { readState } from "../../commands/read";
import type { PreparedModel } from "../../data/day-stack/prepared";
import { t } from "../../i18n/translate";
import { SLOTS } from "../../rules/core/slots";
import { mostEncounters, proposeDeadline, SPARE } from "../../rules/day-stack/planner";
import { flawIn } from "../../rules/day-stack/usual-day";
import { hasCurfew, mayAskForCurfew } from "../day-stack/choices";
import { likelyCandidates } from "../day-stack/member-views";
import { PLANNER_LIMITS } from "../day-stack/planner";

interface Verdict {
  text: string;
  isTooShort: boolean;
  /** A deadline of standard difficulty, if this is not one. */
  proposal?: number | undefined;
}

/** What the planner makes of a deadline, for a party that starts fresh and keeps its full nights. */
export function verdictOn(terms: Pick<PreparedModel, "day" | "first" | "deadline" | "encounters" | "curfew">): Verdict {
  const { day, first, deadline, encounters, curfew: asksForCurfew } = terms;
  // A file or a macro may have written such a day.
  const flaw = flawIn(day);
  if (flaw) return { text: explain(flaw), isTooShort: true };
  const state = readState();
  // Whatever is running now may have a curfew of its own.
  const curfew =
    hasCurfew({ ...state, adventure: null }, likelyCandidates(state)) || (asksForCurfew && mayAskForCurfew(state));
  const outlook = { next: first, party: [], day, curfew };
  const needed = Math.min(encounters, PLANNER_LIMITS.encounters);
  const proposal = needed > 0 ? proposeDeadline(outlook, needed, "standard")?.deadline : undefined;
  if (deadline === null) return { text: t("IDLE.Verdict.none"), isTooShort: false, proposal };
  if (deadline < first) return { text: t("IDLE.Verdict.backwards"), isTooShort: true, proposal };
  if (deadline - first >= PLANNER_LIMITS.days * SLOTS)
    return { text: t("IDLE.Planner.tooFar", PLANNER_LIMITS), isTooShort: false };
  const fit = mostEncounters(outlook, deadline, "rested").encounters;
  const level = (["easy", "standard", "tight"] as const).find((each) => fit >= Math.ceil(needed * (1 + SPARE[each])));
  const text = t(`IDLE.Verdict.${level ?? "short"}`, { count: fit, needed });
  return { text, isTooShort: !level, proposal: level === "standard" ? undefined : proposal };
}
