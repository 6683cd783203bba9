/** @module-tag release */
// One test file, so that only one worker builds the system for all its parts.
import { describe } from "vitest";

describe("commands: rolls", () => import("./rolls.ts"));
describe("commands: Hours and growing up", () => import("./hours.ts"));
describe("commands: characters", () => import("./characters.ts"));
describe("commands: the adventure", () => import("./adventure.ts"));
describe("refusals", () => import("./refusals.ts"));
describe("the rest of the API", () => import("./members.ts"));
describe("rules", () => import("./rules.ts"));
describe("hooks", () => import("./hooks.ts"));
describe("settings", () => import("./settings.ts"));
describe("examples", () => import("./examples.ts"));
