import { CardModel } from "../../data/chat/model";
import { usePeople } from "../../data/day-stack/people";
import { hasOwnAdapter } from "../../data/host/adapter";
import { modelOf } from "../../data/shared/keeping";
import { HOST_WORDING, HOST_WORDS } from "../../i18n/host";
import { t } from "../../i18n/translate";
import { useWording } from "../../i18n/wording";
import { HOST_EVENTS } from "../../rules/host/rules";
import { drawCard } from "../chat/drawing";
import { MEMBER_VIEWS, TRACKER_TOOLS } from "../day-stack/member-views";
import { type Button, button } from "../shared/buttons";
import { useDialogs } from "../shared/dialogs";
import { invalidate } from "../shared/invalidation";
import { usePartials } from "../shared/templates";
import { type AboutDialogs, type AboutJobs, useJobs } from "../shared/ui-actions";
import { accounts, setLosses, setRank } from "./accounts";
import { wordFatigue } from "./fatigue";
import { watchHealing } from "./healing";
import { HOSTED_VIEW, hostTest } from "./member";
import { watchPages } from "./pages";
import { HOST_PEOPLE } from "./people";
import { pickFields, registerPicksMenu } from "./picks";
import { registerTab } from "./tab";

const GM_DIALOGS = { setRank, setLosses, pickFields };
const DIALOGS = { accounts };
const JOBS = { hostTest };

declare module "../shared/ui-actions" {
  interface UiActions extends AboutDialogs<typeof GM_DIALOGS & typeof DIALOGS>, AboutJobs<typeof JOBS> {}
}

function fieldTools(): Button[] {
  return hasOwnAdapter() ? [] : [button(t("IDLE.Host.picks"), { ui: "pickFields" })];
}

export function registerHost(): void {
  useDialogs(GM_DIALOGS, { gmOnly: true });
  useDialogs(DIALOGS);
  useJobs(JOBS);
  usePartials("host", ["accounts"]);
  useWording(HOST_EVENTS, HOST_WORDING, HOST_WORDS);
  usePeople(HOST_PEOPLE);
  MEMBER_VIEWS.push(HOSTED_VIEW);
  TRACKER_TOOLS.push({
    always: () => [button(t("IDLE.Host.accounts"), { ui: "accounts" })],
    between: fieldTools,
    running: fieldTools,
  });
  registerTab();
  watchPages();
  watchHealing();
  wordFatigue();
  // Another package may register its adapter until then.
  Hooks.once("ready", () => hasOwnAdapter() || registerPicksMenu());
  Hooks.on("renderChatMessageHTML", (message, html) => {
    const card = modelOf(message);
    if (card instanceof CardModel) void drawCard(html, card);
  });
  // What a meal or a night restores may depend on an effect.
  for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const)
    Hooks.on(hook, () => invalidate("effects"));
}
