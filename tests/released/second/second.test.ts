// One test file, so that each package is built once for all its parts.
import { describe } from "vitest";
// It removes the built module when the suite that imports it first is over, so that suite must be the whole file.
import "../../module/support.ts";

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
