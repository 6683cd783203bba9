import { t } from "../../i18n/translate";
import { cards, visibility } from "./chat";
import { dice, tables, texts } from "./common-services";
import { dialog, editor, tooltips } from "./common-windows";
import { adventure, items, newActors, updates } from "./documents";
import { pictures } from "./pictures";
import { playThrough } from "./play-through";
import { relay } from "./playing";
import { runChecks, usualVersions } from "./report";
import { savedCard } from "./saved-card";
import { compendiums, registration } from "./services";
import { checkOpener } from "./window";
import { editing, sheets, tracker } from "./windows";
import { order, settings, story } from "./writes";

// docs/foundry.md says which of Foundry's behaviours each of these covers.
// prettier-ignore
const CHECKS = {
  registration, texts, newActors, updates, items, adventure, story, settings, order, dice, tables, visibility, savedCard,
  cards, sheets, editing, editor, dialog, tracker, tooltips, compendiums, pictures, playThrough, relay,
};

export const openSystemCheck = checkOpener(() => runChecks(CHECKS, t("IDLE.Check.versions", usualVersions())));
