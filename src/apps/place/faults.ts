// Mistakes in what is written on a place. They are saved as written, and pointed out.

import type { WrittenEntry } from "../../data/place/model";
import { itemAt, linkName } from "../../data/shared/lookup";
import { wareName } from "../../i18n/trade";
import { t } from "../../i18n/translate";
import { waresOf } from "../../rules/day-stack/wares";
import { readAmount } from "../../rules/place/amount";
import type { Place, Ware } from "../../rules/place/place";
import { textsAmong } from "./entries";

function amountFault(typed: string): string | undefined {
  if (!typed) return undefined;
  const amount = readAmount(typed);
  return amount.ok ? undefined : t(`IDLE.Place.amount.${amount.fault}`, { typed });
}

function wareFault(ware: Ware): string | false {
  if (ware.kind !== "gear") return false;
  if (!ware.item) return !ware.name && t("IDLE.Ware.unnamed");
  return !itemAt(ware.item) && t("IDLE.Ware.itemGone", { name: wareName(ware) });
}

export function placeFaults({ lender, lodging }: Place): string[] {
  const { minClass: least, maxClass: most } = lodging;
  return textsAmong([
    lender.on && lender.tiers.length === 0 && t("IDLE.Place.noTerms"),
    lender.on && lender.tiers.some(({ min, max }) => min > max) && t("IDLE.Item.backwards"),
    lodging.on && least > most && t("IDLE.Place.classBackwards", { least, most }),
  ]);
}

export function entryFaults({ closedDays }: Place, entry: Omit<WrittenEntry, "id">): string[] {
  return textsAmong([
    amountFault(entry.amount),
    amountFault(entry.wage),
    amountFault(entry.failedWage),
    !entry.wage && !!(entry.job || entry.failedWage) && t("IDLE.Job.unpaid"),
    ...waresOf(entry).map(wareFault),
    entry.table && linkName(entry.table) === null && t("IDLE.Place.tableGone"),
    !entry.table && entry.wantedTable && t("IDLE.Place.tableWanted", { name: entry.wantedTable }),
    entry.npcs.some((npc) => linkName(npc) === null) && t("IDLE.Place.npcGone"),
    entry.lastDay > 0 && entry.firstDay > entry.lastDay && t("IDLE.Place.daysBackwards"),
    entry.opening === "closed" && closedDays.length === 0 && t("IDLE.Place.neverClosed"),
  ]);
}
