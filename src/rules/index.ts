// The rules as `game.system.api.rules` offers them. Whatever is exported here is promised to keep working.
import "./idle-hours";

export { decide, rehearse } from "./core/decide";
export { readPool } from "./core/dice";
export { LIMITS } from "./core/limits";
export { poolOdds } from "./core/odds";
export { dayOf, OPTIMAL_DAY, periodOf, sceneAt, slotOf, usualAt } from "./core/slots";
export { cleanCounters, fatigueOf, forbidden, pass } from "./day-stack/counters";
export { isOpen } from "./day-stack/opening";
export { planForecast } from "./day-stack/plan";
export { mostEncounters, proposeDeadline } from "./day-stack/planner";
export { timeLeft } from "./day-stack/stack";
export { newHero, opposedOdds, staminaLeft } from "./hero/hero";
export { DEFAULT_OPTIONS } from "./idle-hours";
export { ACTION_SETS, rating } from "./kid/actions";
export { homecomingForecast, resistForecast } from "./kid/forecasts";
export { capacity, caresClock, idleLeft, isGrownUp, maturityDue, mayPayWithCare, newKid } from "./kid/kid";
export { readAmount } from "./place/amount";
