import { undoMine } from "../../commands/perform";
import { useDialogs } from "../shared/dialogs";
import { useKey } from "../shared/keys";
import { usePartials } from "../shared/templates";
import type { AboutDialogs } from "../shared/ui-actions";
import { watchCards } from "./drawing";
import { history } from "./history";

const DIALOGS = { history };

declare module "../shared/ui-actions" {
  interface UiActions extends AboutDialogs<typeof DIALOGS> {}
}

export function registerChat(): void {
  useDialogs(DIALOGS);
  usePartials("chat", ["header", "history"]);
  useKey("undo", "KeyU", undoMine);
  Hooks.once("ready", watchCards);
}
