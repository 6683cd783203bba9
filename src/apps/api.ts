import * as rules from "../rules/index";
import type { Sample } from "./onboarding/samples";
import { stackApi } from "./prep/api";
import { runUiAction } from "./shared/ui-actions";

/** `game.system.api`. All of it is promised to keep working: see docs/api.md. */
export const api = {
  ...stackApi(),
  loadSample: (sample: Sample): Promise<void> => runUiAction({ ui: "loadSample", about: { sample, cast: "ready" } }),
  rules: { ...rules },
};
