import { inform } from "../../i18n/translate";
import { useDialogs } from "./dialogs";
import { registerHelpers } from "./helpers";
import { openSheet } from "./library";
import { addLink, appendLink, newLink, removeLink } from "./links";
import { confirmRemoval } from "./rows";
import { share } from "./sharing";
import { usePartials } from "./templates";
import { type AboutDialogs, type AboutJobs, useJobs } from "./ui-actions";

const JOBS = {
  openSheet,
  share,
  removeLink,
  appendLink,
  newLink,
  say: ({ text }: { text: string }): void => inform(text),
};
const DIALOGS = { addLink, confirmRemoval };

declare module "./ui-actions" {
  interface UiActions extends AboutJobs<typeof JOBS>, AboutDialogs<typeof DIALOGS> {}
}

export function registerShared(): void {
  registerHelpers();
  useJobs(JOBS);
  useDialogs(DIALOGS);
  usePartials("paper", ["pips"]);
  // prettier-ignore
  usePartials("shared", [
    "badges", "button", "buttons", "counter", "editor", "field", "lines", "links", "prompts", "rich", "sections", "sources",
    "term", "track",
  ]);
}
