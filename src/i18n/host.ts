import { hostAdapter } from "../data/host/adapter";
import { actorAt } from "../data/shared/lookup";
import type { HostLine } from "../rules/host/rules";
import { signed, t } from "./translate";
import { blanksOf, type MemberWords, type Wording } from "./wording";

export const HOST_WORDING: Wording<never, HostLine> = {
  title: () => "",
  headlines: () => [],
  line: (event) =>
    t(`IDLE.Host.Event.${event.type}`, {
      ...blanksOf(event),
      ...("name" in event && { name: game.i18n.localize(event.name) }),
      rest: hostAdapter().rest?.name() ?? t("IDLE.Command.takeRest"),
      ...("by" in event && { by: signed(event.by) }),
    }),
};

export const HOST_WORDS: MemberWords = {
  exists: () => true,
  includes: (who) => !!actorAt(who),
  money: (amount) => hostAdapter().money?.(amount) ?? String(amount),
  isGear: () => true,
  all: () => t("IDLE.Now.everyone"),
};
