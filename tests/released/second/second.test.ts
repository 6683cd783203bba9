/** @module-tag release */
// One test file, so that only one worker builds the packages for all its parts.
import { describe } from "vitest";

describe("commands: kids", () => import("./kids.ts"));
describe("commands: perks", () => import("./perks.ts"));
describe("commands: gangs", () => import("./gangs.ts"));
describe("commands: the adventure", () => import("./adventure.ts"));
describe("the rest of the API", () => import("./members.ts"));
describe("windows and documents", () => import("./documents.ts"));
describe("settings", () => import("./settings.ts"));
describe("the module: its API", () => import("./module-api.ts"));
describe("the module: its hosts", () => import("./module-hosts.ts"));
describe("what the changelog says has changed", () => import("./changed.ts"));
