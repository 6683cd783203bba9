import { undoMine } from "../../commands/perform";
import { CardModel } from "../../data/chat/model";
import type { Feature } from "../../feature";
import type { AboutDialogs } from "../shared/ui-actions";
import { watchCards } from "./drawing";
import { history } from "./history";

const DIALOGS = { history };

declare module "../shared/ui-actions" {
  interface UiActions extends AboutDialogs<typeof DIALOGS> {}
}

export const CHAT: Feature = {
  models: { ChatMessage: { card: CardModel } },
  dialogs: DIALOGS,
  partials: ["chat/header", "chat/history"],
  shortcuts: [{ name: "undo", key: "KeyU", run: undoMine, gmOnly: false }],
  ready: watchCards,
};
