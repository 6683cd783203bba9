// Sheet fields: the GM's choice of what to change, in a system that has no adapter of its own.
import { coinSizes, lacksEnd, pickedMoney, readPicked } from "../../adapters/generic";
import { explain } from "../../commands/explain";
import { type Picks, savedPicks, savePicks } from "../../data/host/picks";
import { actorAt, isNpc } from "../../data/shared/lookup";
import { langKey, PACKAGE } from "../../data/shared/package";
import { series, t, warn } from "../../i18n/translate";
import { LIMITS } from "../../rules/core/limits";
import { boundOf } from "../../rules/host/hosted";
import { likelyParty } from "../day-stack/choices";
import { candidates } from "../day-stack/member-views";
import { TRACKER_ICON } from "../day-stack/tracking";
import type { DialogSpec, Form, Row } from "../shared/form";
import { outOfRange } from "../shared/inputs";
import { Actions, runUiAction } from "../shared/ui-actions";
import { askFatigue, askFood, askLoss, askMoney } from "./pick-questions";

const MOST_WORTH = 1_000_000;

function hasRepeats(values: readonly unknown[]): boolean {
  return new Set(values).size < values.length;
}

/** Change can always be given if the smallest coin is worth 1. */
function coinFault({ coins }: Picks): string | undefined {
  const worths = coins.map(({ worth }) => worth);
  const unfit = worths.map((worth) => outOfRange(t("IDLE.Host.Pick.worth"), worth, 1, MOST_WORTH)).find(Boolean);
  const isSound = coins.length === 0 || (worths.includes(1) && !hasRepeats(worths));
  return unfit ?? (isSound ? undefined : t("IDLE.Host.unevenCoins"));
}

function faultIn(picks: Picks): string | undefined {
  const paths = [picks.lossField, picks.foodField, picks.fatigueField, ...coinSizes(picks).map(({ path }) => path)];
  if (hasRepeats(paths.filter(Boolean))) return t("IDLE.Host.pickedTwice");
  return (
    outOfRange(t("IDLE.Host.Pick.end"), picks.lossEnd, 0, MOST_WORTH) ??
    (lacksEnd(picks) ? t("IDLE.Host.needsEnd") : undefined) ??
    coinFault(picks) ??
    outOfRange(t("IDLE.Host.Pick.meals"), picks.foodMeals, 1, LIMITS.score)
  );
}

/** What a character would be seen to have, so that a wrong pick shows before it is saved. */
function readingsOf(actor: Actor.Implementation, picks: Picks): Row[] {
  const { gauge, money, food, portions, missing } = readPicked(actor, picks);
  const readings = [
    !!gauge &&
      t("IDLE.Host.stopsAt", { name: game.i18n.localize(gauge.name), value: gauge.value, bound: boundOf(gauge) }),
    money !== null && t("IDLE.Host.holds", { money: pickedMoney(money, picks) }),
    food !== null && t("IDLE.Host.meals", { count: Math.floor(food) * portions }),
  ];
  const lacking = Object.values(missing).map((field) => explain({ code: "noField", who: actor.uuid, field }));
  return [
    ...(readings.some(Boolean) ? [{ label: actor.name, value: series(readings) }] : []),
    ...lacking.map((label) => ({ label, value: "", warning: true })),
  ];
}

export function pickFields(form: Form): DialogSpec {
  const saved = savedPicks();
  form.note(t(game.actors.size > 0 ? "IDLE.Host.picksHint" : "IDLE.Host.noFields"));
  const picks = {
    ...askLoss(form, saved),
    ...askMoney(form, saved),
    ...askFood(form, saved),
    ...askFatigue(form, saved),
  };
  const fault = faultIn(picks);
  const played = candidates(form.state).filter((who) => !isNpc(actorAt(who)));
  const party = likelyParty(played).flatMap((who) => actorAt(who) ?? []);
  return {
    title: t("IDLE.Host.picks"),
    width: 720,
    submit: t("IDLE.Do.save"),
    fault,
    forecast: fault ? [] : party.slice(0, LIMITS.members).flatMap((actor) => readingsOf(actor, picks)),
    after: () => savePicks(picks),
  };
}

/** An earlier release let a GM pick a rising field and not say where it ends. Until they do, losses are only counted. */
export function warnOfEndlessField(): void {
  if (game.user.isGM && lacksEnd(savedPicks())) warn(t("IDLE.Host.endless"));
}

/** A settings menu must be an application, and our dialogs are opened by name. */
class PicksMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await runUiAction(Actions.pickFields());
    return this;
  }
}

export function registerPicksMenu(): void {
  const texts = {
    name: langKey("IDLE.Host.picks"),
    label: langKey("IDLE.Host.pick"),
    hint: langKey("IDLE.Host.picksHint"),
  };
  game.settings.registerMenu(PACKAGE, "fields", { ...texts, icon: TRACKER_ICON, type: PicksMenu, restricted: true });
}
