import { registerChair } from "./chair";
import { dressActor, dressItem, refuseNewer, reportNewer } from "./guards";
import { announce, announceUndos } from "./hooks";
import { registerLedger } from "./ledger";
import { markOn } from "./marks";
import { resume } from "./referee";
import { askAgain, listen } from "./relay";

/** During `init`. `onDone` hears of every finished command. */
export function initPlay(onDone: () => void): void {
  registerLedger(() => {
    announceUndos();
    onDone();
  });
  registerChair(askAgain);
  Hooks.on("preCreateActor", (actor) => refuseNewer(actor) && dressActor(actor));
  Hooks.on("preCreateItem", (item) => refuseNewer(item) && dressItem(item));
  Hooks.on("preUpdateActor", refuseNewer);
  Hooks.on("preUpdateItem", refuseNewer);
  Hooks.on("preUpdateCombat", refuseNewer);
  Hooks.on("preUpdateChatMessage", refuseNewer);
  Hooks.on("createChatMessage", (message) => announce(message));
  Hooks.on("updateChatMessage", (message, _changes, options) => announce(message, markOn(options)?.receipt ?? ""));
}

/** During `ready`. */
export function readyPlay(): void {
  announceUndos();
  reportNewer();
  listen();
  void resume();
  let gm = game.users.activeGM;
  Hooks.on("userConnected", () => {
    if (gm === game.users.activeGM) return;
    gm = game.users.activeGM;
    void resume();
    askAgain();
  });
}
