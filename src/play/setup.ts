import { registerChair } from "./chair";
import { reportLimits } from "./guards";
import { announce, announceUndos } from "./hooks";
import { registerLedger } from "./ledger";
import { markOn } from "./marks";
import { answerPings } from "./ping";
import { resume } from "./referee";
import { askAgain, listen } from "./relay";

/** During `init`. `onDone` hears of every finished command. */
export function initPlay(onDone: () => void): void {
  registerLedger(() => {
    announceUndos();
    onDone();
  });
  registerChair(askAgain);
  Hooks.on("createChatMessage", (message) => announce(message));
  Hooks.on("updateChatMessage", (message, _changes, options) => announce(message, markOn(options)?.receipt ?? ""));
}

/** During `ready`. */
export function readyPlay(): void {
  announceUndos();
  reportLimits();
  listen();
  answerPings();
  void resume();
  let gm = game.users.activeGM;
  Hooks.on("userConnected", () => {
    if (gm === game.users.activeGM) return;
    gm = game.users.activeGM;
    void resume();
    askAgain();
  });
}
