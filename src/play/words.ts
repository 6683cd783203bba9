import { kidAt } from "../data/lookup";
import { readOptions, weekdays } from "../data/settings";
import { dayOf, periodOf, slotOf } from "../rules/day/slots";
import { type Stack, weekdayAt } from "../rules/day/stack";

import type { Effect, Position, XpTrack } from "../rules/kid/actions";
import { type Entry, entryWith } from "./ledger";
import { nameOf } from "./names";
import type { Failure } from "./order";

export function t(key: string, data: Record<string, string | number | undefined> = {}): string {
  return game.i18n.format(key, Object.fromEntries(Object.entries(data).map(([name, value]) => [name, String(value)])));
}

export type Unit = "hours" | "cares" | "dice" | "bucks" | "gold" | "scenes" | "encounters" | "losses" | "dots";

export function counted(unit: Unit, count: number): string {
  return t(`IDLE.Count.${unit}.${count === 1 ? "one" : "other"}`, { count });
}

export function list(items: readonly string[]): string {
  return game.i18n.getListFormatter().format(items);
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

export function percent(chance: number): string {
  return t("IDLE.Count.percent", { count: Math.round(chance * 1000) / 10 });
}

/** Text as HTML that stays text. Foundry's enrichers work within one text node, so their openers get a node to themselves. */
export function inert(text: string): string {
  return foundry.utils
    .escapeHTML(text)
    .replaceAll(/[@[]/g, "<span>$&</span>")
    .replaceAll(/\r\n?|\n/g, "<br>");
}

export function money(who: string, amount: number): string {
  return counted(kidAt(who) ? "bucks" : "gold", amount);
}

export function caregiverOf(who: string): string {
  return kidAt(who)?.caregiver || t("IDLE.Caregiver");
}

export function trackName(track: XpTrack): string {
  return track === "playbook" ? t("IDLE.Term.playbook.name") : t(`IDLE.Attribute.${readOptions().actionSet}.${track}`);
}

export function actionName(action: string): string {
  return t(`IDLE.Action.${action}.name`);
}

export function sceneName(kind: string): string {
  return t(`IDLE.Scene.${kind}.name`);
}

export function periodName(scene: number): string {
  return t(`IDLE.Period.${periodOf(scene)}`);
}

export function weekdayName(stack: Stack, scene: number): string {
  const names = weekdays();
  return names[weekdayAt(stack, scene, names.length)] ?? "";
}

/** "Day 2, Evening (slot 8)". */
export function momentName(scene: number): string {
  return t("IDLE.Moment", { day: dayOf(scene), period: periodName(scene), slot: slotOf(scene) });
}

export function entryName({ type, who }: Entry): string {
  return titled(who, t(`IDLE.Command.${type}`));
}

export function explain({ code, who, field, blocker, least, most, scenes }: Failure): string {
  const label = `IDLE.Field.${field}`;
  const inTheWay = blocker ? entryWith(blocker) : undefined;
  return t(`IDLE.Refusal.${code}`, {
    who: nameOf(who ?? ""),
    field: game.i18n.has(label) ? t(label) : field,
    least,
    most,
    scenes: counted("scenes", scenes ?? 0),
    command: inTheWay && entryName(inTheWay),
  });
}

/** "Ada: Prowl", or with nobody just the text. */
export function titled(who: string, text: string): string {
  return who ? t("IDLE.Line", { who: nameOf(who), text }) : text;
}

/** Paragraphs as lines, for a list with little room. */
export function compact(text: string): string {
  return text.replaceAll(/\n+/g, "\n");
}

export function termsName({ position, effect }: { position: Position; effect: Effect }): string {
  return t("IDLE.Card.terms", {
    position: t(`IDLE.Position.${position}.name`),
    effect: t(`IDLE.Effect.${effect}.name`),
  });
}
