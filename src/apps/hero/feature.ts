import { PACKAGE } from "../../data/shared/package";
import { HERO_WORDING, HERO_WORDS } from "../../i18n/hero";
import { useWording } from "../../i18n/wording";
import { HERO_EVENTS } from "../../rules/hero/events";
import { MEMBER_VIEWS } from "../day-stack/member-views";
import { useDialogs } from "../shared/dialogs";
import { useEventView } from "../shared/event-views";
import { watchSharedFields } from "../shared/invalidation";
import { usePrompts } from "../shared/prompts";
import type { AboutDialogs } from "../shared/ui-actions";
import { HERO_VIEW } from "./cards";
import { challengePrompts } from "./challenges";
import { HERO_MEMBER_VIEW } from "./member";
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
  const options = { types: ["hero" as const, "npc" as const], makeDefault: true, label: "TYPES.Actor.hero" };
  foundry.documents.collections.Actors.registerSheet(PACKAGE, HeroSheet, options);
}
