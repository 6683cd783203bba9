// Run in a process of its own each time, since a GM meets the planner before the engine has warmed up.
import { cleanCounters, pass } from "../../src/rules/day/counters.ts";
import { mostEncounters, PACES } from "../../src/rules/day/planner.ts";
import { SLOTS } from "../../src/rules/day/slots.ts";

const party = (["meal", "encounter", "sleep"] as const).map((kind) => pass(cleanCounters(), kind, 1).counters);
const start = performance.now();
for (const pace of PACES) mostEncounters({ next: 2, party }, 30 * SLOTS, pace);
console.log(performance.now() - start);
