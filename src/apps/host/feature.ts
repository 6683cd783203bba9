import { AFF2E } from "../../adapters/aff2e";
import { DND5E } from "../../adapters/dnd5e";
import { GENERIC } from "../../adapters/generic";
import { HOST_PEOPLE } from "../../adapters/people";
import { keepFatigueUnsaved } from "../../adapters/tiredness";
import { CardModel } from "../../data/chat/model";
import { ACCOUNTS_STORE, AccountsModel } from "../../data/host/accounts";
import { ANY_SYSTEM, hasOwnAdapter, registerAdapter } from "../../data/host/adapter";
import { MET_STORE, MetModel } from "../../data/host/met";
import { registerPicks } from "../../data/host/picks";
import { HOST_STORE } from "../../data/host/store";
import { modelOf } from "../../data/shared/storage";
import type { Feature } from "../../feature";
import { HOST_CODEC } from "../../files/host/codec";
import { HOST_WORDING, HOST_WORDS } from "../../i18n/host";
import { t } from "../../i18n/translate";
import { HOST_RULES } from "../../rules/host/rules";
import { drawCard } from "../chat/drawing";
import { type Button, button } from "../shared/buttons";
import { EVERYONE, invalidate, topicOf } from "../shared/invalidation";
import { type AboutDialogs, type AboutJobs, Actions } from "../shared/ui-actions";
import { accounts, setLosses, setRank } from "./accounts";
import { watchFatigue } from "./fatigue";
import { saveHealedLosses, watchHealing } from "./healing";
import { HOSTED_VIEW } from "./member";
import { watchPages } from "./pages";
import { pickFields, registerPicksMenu, warnOfEndlessField } from "./picks";
import { HOST_VIEW, ownRest, watchRests } from "./rest";
import { hostTest, pickSkill } from "./tests";

const GM_DIALOGS = { setRank, setLosses, pickFields };
const DIALOGS = { accounts, ownRest, pickSkill };
const JOBS = { hostTest };

declare module "../shared/ui-actions" {
  interface UiActions extends AboutDialogs<typeof GM_DIALOGS & typeof DIALOGS>, AboutJobs<typeof JOBS> {}
}

function accountsButton(): Button {
  return button(t("IDLE.Host.accounts"), Actions.accounts());
}

function gmTools(): Button[] {
  return [accountsButton(), ...(hasOwnAdapter() ? [] : [button(t("IDLE.Host.picks"), Actions.pickFields())])];
}

function init(): void {
  registerPicks(() => invalidate(EVERYONE));
  registerAdapter(ANY_SYSTEM, GENERIC);
  registerAdapter("aff2e", AFF2E);
  registerAdapter("dnd5e", DND5E);
  watchPages();
  watchHealing();
  watchFatigue();
  watchRests();
  Hooks.on("preUpdateActor", keepFatigueUnsaved);

  Hooks.on("renderChatMessageHTML", (message, html) => {
    const card = modelOf(message);
    if (card instanceof CardModel) void drawCard(html, card);
  });

  // What a meal or a night restores may depend on an effect.
  for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const)
    Hooks.on(hook, (effect: ActiveEffect.Implementation) => invalidate(topicOf(effect)));
}

/** The host system's characters, played through an adapter. */
export const HOSTED: Feature = {
  rules: HOST_RULES,
  models: { JournalEntry: { accounts: AccountsModel, met: MetModel } },
  stores: [HOST_STORE, ACCOUNTS_STORE, MET_STORE],
  onLead: saveHealedLosses,
  people: HOST_PEOPLE,
  fileCodec: HOST_CODEC,
  wording: HOST_WORDING,
  eventView: HOST_VIEW,
  memberWords: HOST_WORDS,
  memberView: HOSTED_VIEW,
  dialogs: DIALOGS,
  gmDialogs: GM_DIALOGS,
  jobs: JOBS,
  partials: ["host/accounts"],
  trackerTools: {
    // The GM's row has no room for it beside the menu.
    always: () => (game.user.isGM ? [] : [accountsButton()]),
    between: gmTools,
    running: () => [button(t("IDLE.Command.endNight"), Actions.leaveOff()), ...gmTools()],
  },
  init,
  ready(): void {
    // Until now, another package may have been about to register an adapter.
    if (hasOwnAdapter()) return;
    registerPicksMenu();
    warnOfEndlessField();
  },
};
