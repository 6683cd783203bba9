// Jobs and wares, in words.
import { linkName } from "../data/shared/lookup";
import type { EventOf } from "../rules/core/events";
import type { Ware } from "../rules/place/place";
import type { Wages } from "../rules/place/wages";
import { t } from "./translate";
import { money } from "./wording";

export function jobName({ job }: { job: string }): string {
  return job || t("IDLE.Job.plain");
}

export function workName({ job }: { job: string }): string {
  return job ? t("IDLE.Job.named", { job }) : t("IDLE.Command.work");
}

export function wareName({ kind, name, item }: Pick<Ware, "kind" | "name" | "item">): string {
  return name || (kind === "gear" && item && linkName(item)) || t(`IDLE.Ware.kind.${kind}`);
}

/** "2 Bucks" or "1 to 6 Bucks", in the money of `who`. With nobody, it is bare numbers. */
export function wagesName(who: string, { least, most }: Pick<Wages, "least" | "most">): string {
  return least === most ? money(who, most) : t("IDLE.Job.range", { least, most: money(who, most) });
}

export function tradeLine(event: EventOf<"hired" | "bought">): string {
  const { who } = event;
  if (event.type === "hired") return t("IDLE.Event.hired", { job: jobName(event), wages: wagesName(who, event) });
  const name = event.count > 1 ? t("IDLE.Ware.several", { name: wareName(event), many: event.count }) : wareName(event);
  const blanks = { name, money: money(who, event.money), shared: money(who, event.shared) };
  return t(event.shared > 0 ? "IDLE.Event.boughtWithTin" : "IDLE.Event.bought", blanks);
}
