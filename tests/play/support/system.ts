// The data and play layers with no interface: what each headless client runs.
import { registerModels } from "../../../src/data/models";
import { registerSettings } from "../../../src/data/settings";
import { initPlay, readyPlay } from "../../../src/play/setup";

export { MODELS } from "../../../src/data/models";
export { entries, unfinished } from "../../../src/play/ledger";
export { perform, preview } from "../../../src/play/perform";
export { readState } from "../../../src/play/read";
export { chaptersOf } from "../../../src/play/story";

Hooks.once("init", () => {
  registerModels();
  registerSettings(() => undefined);
  initPlay(() => undefined);
});
Hooks.once("ready", readyPlay);
