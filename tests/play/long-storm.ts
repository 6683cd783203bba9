// `npm run storm`. `STORM_SEED` repeats a run, and `STORM_COMMANDS` changes its length.
import { randomInt } from "node:crypto";
import { storm } from "./support/storm.ts";

const seed = Number(process.env.STORM_SEED ?? randomInt(1_000_000));
console.info(`STORM_SEED=${seed}`);
const { figures, faults } = await storm({ commands: Number(process.env.STORM_COMMANDS ?? 10_000), seed });
console.info(figures, faults);
process.exitCode = Number(faults.length > 0);
