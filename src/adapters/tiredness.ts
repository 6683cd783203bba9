// Fatigue in any system: one effect of ours, which carries one of the host's statuses or changes one of its fields.
import { type Picks, savedPicks } from "../data/host/picks";
import { fieldName, savedPaths } from "../data/shared/actor-numbers";
import { iconAlwaysShown } from "../data/shared/generation";
import { defaultImage, PACKAGE } from "../data/shared/package";
import { richOf } from "../data/shared/rich";
import { t } from "../i18n/translate";

/** An id, and any of an effect's data. */
interface Status {
  id: string;
  name?: string;
  statuses?: Iterable<string>;
}

/** The numbers that version 13 gives these two ways of changing a field. Version 14 converts them. */
const ADD = 2;
const OVERRIDE = 5;

function idsOf({ id, statuses = [] }: Status): string[] {
  return [...new Set([id, ...statuses])];
}

/** The host's statuses, but for any that would kill. */
export function harmlessStatuses(): Status[] {
  // The types let nearly every part of a status be null, which no system's is.
  const all = [...CONFIG.statusEffects] as Status[];
  return all.filter((status) => !idsOf(status).includes(CONFIG.specialStatusEffects.DEFEATED));
}

export function statusName({ id, name }: Status): string {
  return game.i18n.localize(name ?? id);
}

function pickedStatus({ fatigueStatus }: Picks): Status | undefined {
  return harmlessStatuses().find(({ id }) => id === fatigueStatus);
}

/** A host's rules may go by a box of the same name, and its status be only the icon, as Dragonbane's conditions are. */
function boxFor(actor: Actor.Implementation, status: Status): string | undefined {
  const name = statusName(status).toLowerCase();
  return savedPaths(actor, "boolean").find((path) => game.i18n.localize(fieldName(actor, path)).toLowerCase() === name);
}

function tickData(key: string): object {
  return { changes: [{ key, mode: OVERRIDE, value: "true" }] };
}

function isFatigue(effect: ActiveEffect.Implementation): boolean {
  return foundry.utils.hasProperty(effect, `flags.${PACKAGE}.fatigue`);
}

/** Someone who already has the status for another reason must not suffer it twice. */
function statusData(actor: Actor.Implementation, status: Status): object | undefined {
  const others = actor.effects.filter((effect) => !isFatigue(effect));
  if (others.some(({ statuses, disabled }) => !disabled && statuses.has(status.id))) return undefined;
  // It lasts for as long as the fatigue does, and has an id of our own.
  const parts = Object.entries(status).filter(([key]) => !["id", "_id", "hud", "duration"].includes(key));
  const box = boxFor(actor, status);
  return { ...(box && tickData(box)), ...foundry.utils.deepClone(Object.fromEntries(parts)), statuses: idsOf(status) };
}

function fieldData(count: number, actor: Actor.Implementation, picks: Picks): object | undefined {
  const { fatigueField: key, fatigueDirection } = picks;
  const now: unknown = foundry.utils.getProperty(actor, key);
  if (typeof now === "boolean") return tickData(key);
  if (typeof now !== "number") return undefined;
  return { changes: [{ key, mode: ADD, value: String(fatigueDirection === "up" ? count : -count) }] };
}

/** Gives an effect's data our name, and our picture unless it has its own. */
export function asFatigue(count: number, data: object): { kind: "ActiveEffect"; data: object } {
  const name = `${game.modules.get(PACKAGE)?.title} −${count}`;
  return { kind: "ActiveEffect", data: { img: defaultImage("fatigue"), ...data, ...iconAlwaysShown(), name } };
}

export function fatigueEffect(
  count: number,
  actor: Actor.Implementation,
  picks: Picks,
): { kind: "ActiveEffect"; data: object } | undefined {
  const status = pickedStatus(picks);
  const data = status ? statusData(actor, status) : fieldData(count, actor, picks);
  return data && asFatigue(count, data);
}

export function fatigueWords(count: number, picks?: Picks): Record<string, string> {
  const status = picks && pickedStatus(picks);
  const fatigue = t("IDLE.Event.fatigue", { count });
  return {
    name: status ? t("IDLE.Host.tiredAs", { status: statusName(status), fatigue }) : fatigue,
    description: richOf(t("IDLE.Term.fatigue.hint")),
  };
}

/** Some hosts' sheets save all that they show at any edit, which would make the fatigue's change last for good. */
export function keepFatigueUnsaved(actor: Actor.Implementation, changes: object): void {
  if (!actor.effects.some(isFatigue)) return;
  const picks = savedPicks();
  const status = pickedStatus(picks);
  const path = status ? boxFor(actor, status) : picks.fatigueField;
  const { getProperty, hasProperty, setProperty } = foundry.utils;
  if (!path || !hasProperty(changes, path) || getProperty(changes, path) !== getProperty(actor, path)) return;
  setProperty(changes, path, getProperty(actor._source, path));
}
