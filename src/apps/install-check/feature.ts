import type { Feature } from "../../feature";
import { offerCheck } from "./window";

/** The system's checks are seldom needed, so they are fetched on demand. */
export const SYSTEM_CHECK: Feature = {
  init: () => offerCheck(async () => (await import("./system-checks")).openSystemCheck()),
};
