import { perform } from "../../commands/perform";
import { SUMMER } from "../../data/day-stack/summer";
import { itemAt } from "../../data/shared/lookup";
import { PACKAGE } from "../../data/shared/package";
import { GANG_WORDING } from "../../i18n/gang";
import { t } from "../../i18n/translate";
import { useWording } from "../../i18n/wording";
import { GANG_EVENTS } from "../../rules/gang/events";
import { TRACKER_TOOLS } from "../day-stack/member-views";
import { ownCharacters } from "../prep/starting";
import { type Button, button } from "../shared/buttons";
import { useDialogs } from "../shared/dialogs";
import { openSheet } from "../shared/library";
import { usePartials } from "../shared/templates";
import { type AboutDialogs, type AboutJobs, useJobs } from "../shared/ui-actions";
import { keepDeletedKids } from "./clippings";
import { addGangProject, addTie, gangProject, joinGang, useTin, writeBond } from "./dialogs";
import { printScrapbook, scrapbook, SummerSheet } from "./scrapbook";
import { GangSheet } from "./sheet";

const DIALOGS = { joinGang, useTin, addGangProject, gangProject, addTie, writeBond, scrapbook };
const JOBS = { makeGang, printScrapbook };

declare module "../shared/ui-actions" {
  interface UiActions extends AboutDialogs<typeof DIALOGS>, AboutJobs<typeof JOBS> {}
}

/** The players' kids are its first members. */
async function makeGang(_about: object, opener?: Element): Promise<void> {
  const gang = await Actor.implementation.create({ name: t("IDLE.Gang.untitled"), type: "gang" });
  if (!gang) return;
  const kids = ownCharacters().filter(({ type }) => type === "kid");
  await Promise.all(kids.map(({ uuid: kid }) => perform({ type: "joinGang", gang: gang.uuid, kid })));
  await openSheet(gang, opener);
}

function tools(): Button[] {
  const gangs = game.actors.filter(({ type, visible }) => type === "gang" && visible);
  const mayMake = gangs.length === 0 && game.user.isGM && game.actors.some(({ type }) => type === "kid");
  return [
    ...gangs.map(({ uuid, name }) => button(name, { ui: "openSheet", about: { uuid } }, { icon: "flag" })),
    ...(mayMake ? [button(t("IDLE.Gang.make"), { ui: "makeGang" }, { icon: "flag" })] : []),
    ...(itemAt(SUMMER) ? [button(t("IDLE.Summer.scrapbook"), { ui: "scrapbook" }, { icon: "heart" })] : []),
  ];
}

export function registerGangs(): void {
  useDialogs(DIALOGS);
  useJobs(JOBS);
  keepDeletedKids();
  useWording(GANG_EVENTS, GANG_WORDING);
  usePartials("gang", ["clipping", "scrapbook"]);
  TRACKER_TOOLS.push({ always: tools });
  const { Actors, Items } = foundry.documents.collections;
  Actors.registerSheet(PACKAGE, GangSheet, { types: ["gang"], makeDefault: true, label: "TYPES.Actor.gang" });
  Items.registerSheet(PACKAGE, SummerSheet, { types: ["summer"], makeDefault: true, label: "TYPES.Item.summer" });
}
