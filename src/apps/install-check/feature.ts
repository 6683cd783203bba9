import { offerCheck } from "./offer";

/** The system's checks are seldom needed, so they are fetched on demand. */
export function registerSystemCheck(): void {
  offerCheck(async () => (await import("./system-checks")).openSystemCheck());
}
