// The rules as `game.system.api.rules` offers them. Each export is promised to keep working, and is in docs/api.md.
import * as core from "./core/decide";
import * as plan from "./day-stack/plan";
import { RULEBOOK } from "./idle-hours";
import * as forecasts from "./kid/forecasts";
export { readPool } from "./core/dice";
export { LIMITS } from "./core/limits";
export { poolOdds } from "./core/odds";
export { dayOf, OPTIMAL_DAY, periodOf, sceneAt, slotOf, usualAt } from "./core/slots";
export { cleanCounters, fatigueOf, forbidden, pass } from "./day-stack/counters";
export { isOpen } from "./day-stack/opening";

export { mostEncounters, proposeDeadline } from "./day-stack/planner";
export { timeLeft } from "./day-stack/stack";
export { newHero, opposedOdds, staminaLeft } from "./hero/hero";
export { DEFAULT_OPTIONS } from "./idle-hours";
export { ACTION_SETS, rating } from "./kid/actions";

export { capacity, caresClock, idleLeft, isGrownUp, maturityDue, mayPayWithCare, newKid } from "./kid/kid";
export { readAmount } from "./place/amount";

// These take a rulebook first, and a macro always plays by the system's.
export const decide = core.decide.bind(null, RULEBOOK);
export const rehearse = core.rehearse.bind(null, RULEBOOK);
export const planForecast = plan.planForecast.bind(null, RULEBOOK);
export const resistForecast = forecasts.resistForecast.bind(null, RULEBOOK);
export const homecomingForecast = forecasts.homecomingForecast.bind(null, RULEBOOK);
