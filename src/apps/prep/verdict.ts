import { explain } from "../../commands/explain";
import { readState } from "../../commands/read";
import { layersOf, listedIn, placeAt } from "../../data/day-stack/layers";
import type { PreparedModel } from "../../data/day-stack/prepared";
import { locationAt } from "../../data/place/model";
import { prose, t } from "../../i18n/translate";
import { rulebook } from "../../installed";
import { startOf } from "../../play/starting";
import { decide } from "../../rules/core/decide";
import { lazyRecord } from "../../rules/core/lazy-record";
import type { State } from "../../rules/core/state";
import { budgetFor, deadlineWithWork, type Finances, purseOf, wagesAmong } from "../../rules/day-stack/budget";
import { DIFFICULTIES, withSpares } from "../../rules/day-stack/difficulty";
import { mostEncounters } from "../../rules/day-stack/planner";
import { paysTheirWay } from "../../rules/day-stack/rates";
import { travelFor } from "../../rules/day-stack/travel";
import { flawIn } from "../../rules/day-stack/usual-day";
import { hasCurfew, mayAskForCurfew } from "../day-stack/choices";
import { describeBudget, NO_FINANCES, withPurses } from "../day-stack/finances";
import { likelyCandidates } from "../day-stack/member-views";
import { horizonOf, PLANNER_LIMITS } from "../day-stack/planner";
import { partyOf } from "./seating";

interface Verdict {
  text: string;
  isTooShort: boolean;
  /** A deadline of standard difficulty, if this is not one. */
  proposal?: number | undefined;
}

type Times = Pick<PreparedModel, "first" | "deadline" | "weekday" | "day" | "dayNames">;

/** The money of its ready characters, or with none the players', at its rates and its places' wages. */
function financesOf(state: State, prepared: PreparedModel, { weekday, day }: Pick<Times, "weekday" | "day">): Finances {
  const ready = partyOf(prepared).map(({ uuid }) => uuid);
  const party = withPurses(state, ready.length > 0 ? ready : likelyCandidates(state));
  const payers = party.filter(({ member }) => paysTheirWay(member));
  const command = { ...startOf(prepared, []), weekday, day };
  const trial = payers.length > 0 ? decide(rulebook(), { ...state, adventure: null }, command) : undefined;
  if (!trial?.ok) return NO_FINANCES;
  const layers = layersOf(prepared);
  const listed = listedIn(layers, "places");
  const places = lazyRecord({ keys: () => listed, read: (uuid) => placeAt(uuid, layers) });
  const begun = { ...trial.state, places };
  const purses = payers.map(({ who, member }) => purseOf(begun, who, member));
  return { purses, wageAt: wagesAmong(begun, listed) ?? NO_FINANCES.wageAt };
}

/** What the planner makes of a deadline, for a party that starts fresh and keeps its full nights. */
export function verdictOn(prepared: PreparedModel, unsaved: Partial<Times> = {}): Verdict {
  const {
    first = prepared.first,
    deadline = prepared.deadline,
    weekday = prepared.weekday,
    day = prepared.day,
    dayNames = prepared.dayNames,
  } = unsaved;
  const { encounters, curfew: asksForCurfew } = prepared;
  // A file or a macro may have written such a day.
  const flaw = flawIn(day);
  if (flaw) return { text: explain(flaw), isTooShort: true };
  const state = readState();
  // Whatever is running now may have a curfew of its own.
  const curfew =
    hasCurfew({ ...state, adventure: null }, likelyCandidates(state)) || (asksForCurfew && mayAskForCurfew(state));
  const outlook = { next: first, party: [], day, dayNames, curfew };
  const needed = Math.min(encounters, PLANNER_LIMITS.encounters);
  const finances = financesOf(state, prepared, { weekday, day });
  const travel = travelFor(listedIn(layersOf(prepared), "places").flatMap((uuid) => locationAt(uuid)?.place ?? []));
  const standard =
    needed > 0 && deadlineWithWork(outlook, finances, withSpares(needed, "standard") + travel, horizonOf(outlook));
  const proposal = standard || undefined;
  if (deadline === null) return { text: t("IDLE.Verdict.none"), isTooShort: false, proposal };
  if (deadline < first) return { text: t("IDLE.Verdict.backwards"), isTooShort: true, proposal };
  if (deadline > horizonOf(outlook)) return { text: t("IDLE.Planner.tooFar", PLANNER_LIMITS), isTooShort: false };
  const schedule = mostEncounters(outlook, deadline, "rested");
  const budget = budgetFor(finances, first, schedule.scenes);
  const fit = Math.max(0, schedule.encounters - budget.work.length - travel);
  const level = DIFFICULTIES.find((each) => fit >= withSpares(needed, each));
  const text = prose([
    t(`IDLE.Verdict.${level ?? "short"}`, { count: fit, needed }),
    travel > 0 && t("IDLE.Verdict.travel", { count: travel }),
    describeBudget(finances, budget),
  ]);
  return { text, isTooShort: !level, proposal: level === "standard" ? undefined : proposal };
}
