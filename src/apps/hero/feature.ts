import { PACKAGE } from "../../data/shared/package";
import { HERO_WORDING, HERO_WORDS } from "../../i18n/hero";
import { useWording } from "../../i18n/wording";
import { HERO_EVENTS } from "../../rules/hero/events";
import { MEMBER_VIEWS } from "../day-stack/member-views";
import { useDialogs } from "../shared/dialogs";
import { useEventView } from "../shared/event-views";
import { watchSharedFields } from "../shared/invalidation";
import { usePrompts } from "../shared/prompts";
import { usePartials } from "../shared/templates";
import type { AboutDialogs } from "../shared/ui-actions";
import { HERO_VIEW } from "./cards";
import { challengePrompts } from "./challenges";
import { HERO_MEMBER_VIEW } from "./member";
import { NpcSheet } from "./npc-sheet";
import { HeroSheet } from "./sheet";
import { answerTest, luck, oppose, special, test } from "./skill-tests";

const DIALOGS = { test, luck, oppose, answerTest, special };

declare module "../shared/ui-actions" {
  interface UiActions extends AboutDialogs<typeof DIALOGS> {}
}

export function registerHeroes(): void {
  useDialogs(DIALOGS);
  useWording(HERO_EVENTS, HERO_WORDING, HERO_WORDS);
  useEventView(HERO_EVENTS, HERO_VIEW);
  usePrompts(challengePrompts);
  MEMBER_VIEWS.push(HERO_MEMBER_VIEW);
  watchSharedFields("heroes", ["challenges"]);
  usePartials("hero", ["scores"]);
  const { Actors } = foundry.documents.collections;
  Actors.registerSheet(PACKAGE, HeroSheet, { types: ["hero"], makeDefault: true, label: "TYPES.Actor.hero" });
  Actors.registerSheet(PACKAGE, NpcSheet, { types: ["npc"], makeDefault: true, label: "TYPES.Actor.npc" });
}
