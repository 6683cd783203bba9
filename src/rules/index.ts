// The rules as `game.system.api.rules` offers them. Whatever is named here is promised to keep working.
export { cleanCounters, fatigueOf, forbidden, pass } from "./day/counters";
export { mostEncounters, proposeDeadline } from "./day/planner";
export { dayOf, OPTIMAL_DAY, periodOf, sceneAt, slotOf, usualAt } from "./day/slots";
export { timeLeft } from "./day/stack";
export { decide, rehearse } from "./decide";
export { readPool } from "./dice";
export { homecomingForecast, planForecast, resistForecast } from "./forecasts";
export { newHero, opposedOdds, staminaLeft } from "./hero/hero";
export { ACTION_SETS, rating } from "./kid/actions";
export { capacity, caresClock, idleLeft, isGrownUp, maturityDue, mayPayWithCare, newKid } from "./kid/kid";
export { LIMITS } from "./limits";
export { poolOdds } from "./odds";
export { DEFAULT_OPTIONS } from "./options";
export { readAmount } from "./place/amount";
export { isOpen } from "./place/place";
