import { guardUndo } from "../../commands/undo";
import { PACKAGE } from "../../data/shared/package";
import { KID_WORDING, KID_WORDS } from "../../i18n/kid";
import { t } from "../../i18n/translate";
import { useWording } from "../../i18n/wording";
import { KID_EVENTS } from "../../rules/kid/events";
import { MEMBER_VIEWS, TRACKER_TOOLS } from "../day-stack/member-views";
import { type Button, button } from "../shared/buttons";
import { useDialogs } from "../shared/dialogs";
import { useEventView } from "../shared/event-views";
import { watchSharedFields } from "../shared/invalidation";
import { usePrompts } from "../shared/prompts";
import { type AboutDialogs, type AboutJobs, useJobs } from "../shared/ui-actions";
import { KID_VIEW } from "./cards";
import { caregiver } from "./caregiver";
import { complicate, threaten } from "./consequences";
import { create } from "./creation";
import { toggleDots } from "./dots-lock";
import { doChore } from "./drawing";
import { face } from "./faces";
import { advance, endNight, epilogue, mature, review } from "./growth";
import { dropOnHotbar } from "./hotbar";
import { MaturitySheet, PlaybookSheet } from "./item-sheets";
import { KID_MEMBER_VIEW } from "./member";
import { PLAY_DIALOGS } from "./play";
import { printKid } from "./printing";
import { kidPrompts } from "./prompts";
import { action, resist } from "./rolls";
import { protect } from "./settling";
import { KidSheet } from "./sheet";
import { outlivedByConsequence } from "./undo";

const DIALOGS = {
  caregiver,
  face,
  action,
  resist,
  protect,
  create,
  advance,
  epilogue,
  mature,
  review,
  ...PLAY_DIALOGS,
};
const GM_DIALOGS = { endNight, threaten };
const JOBS = { toggleDots, complicate, doChore, printKid };

declare module "../shared/ui-actions" {
  interface UiActions extends AboutDialogs<typeof DIALOGS & typeof GM_DIALOGS>, AboutJobs<typeof JOBS> {}
}

function registerSheets(): void {
  const { Actors, Items } = foundry.documents.collections;
  Actors.registerSheet(PACKAGE, KidSheet, { types: ["kid"], makeDefault: true, label: "TYPES.Actor.kid" });
  Items.registerSheet(PACKAGE, PlaybookSheet, { types: ["playbook"], makeDefault: true, label: "TYPES.Item.playbook" });
  Items.registerSheet(PACKAGE, MaturitySheet, { types: ["maturity"], makeDefault: true, label: "TYPES.Item.maturity" });
}

export function registerKids(): void {
  useDialogs(DIALOGS);
  useDialogs(GM_DIALOGS, { gmOnly: true });
  useJobs(JOBS);
  useWording(KID_EVENTS, KID_WORDING, KID_WORDS);
  useEventView(KID_EVENTS, KID_VIEW);
  usePrompts(kidPrompts);
  guardUndo(outlivedByConsequence);
  MEMBER_VIEWS.push(KID_MEMBER_VIEW);
  const between = (): Button[] => [button(t("IDLE.Command.endNight"), { ui: "endNight" })];
  TRACKER_TOOLS.push({ between, running: () => [button(t("IDLE.Do.otherRolls"), { ui: "fortune" }), ...between()] });
  watchSharedFields("kids", ["where", "question", "helping", "escorted", "groups", "retired"]);
  Hooks.on("hotbarDrop", dropOnHotbar);
  registerSheets();
}
