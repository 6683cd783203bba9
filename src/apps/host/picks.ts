import { DIRECTIONS, pickedPath, PICKS } from "../../adapters/generic";
import { explain } from "../../commands/explain";
import { fieldName, numberAt, numbersOf } from "../../data/shared/actor-numbers";
import { actorAt } from "../../data/shared/lookup";
import { langKey, PACKAGE } from "../../data/shared/package";
import { t } from "../../i18n/translate";
import { LIMITS } from "../../rules/core/limits";
import { keysOf } from "../../rules/core/records";
import { likelyParty } from "../day-stack/choices";
import { candidates } from "../day-stack/member-views";
import { TRACKER_ICON } from "../day-stack/tracking";
import { type DialogSpec, type Form, type Option, optionsOf } from "../shared/form";
import { Actions, runUiAction } from "../shared/ui-actions";

// The GM's choice of fields, in a system that has no adapter of its own.

function fieldOptions(): Option[] {
  const labels = new Map<string, string>();
  const actorOfEachType = new Map(game.actors.map((actor) => [actor.type, actor]));
  for (const actor of actorOfEachType.values()) {
    for (const path of numbersOf(actor)) {
      const name = game.i18n.localize(fieldName(actor, path));
      labels.set(path, t("IDLE.Host.field", { name, path: path.slice("system.".length) }));
    }
  }
  return [...labels].map(([value, label]) => ({ value, label })).toSorted((a, b) => a.label.localeCompare(b.label));
}

export function pickFields(form: Form): DialogSpec {
  const offered = fieldOptions();
  form.note(t(offered.length > 0 ? "IDLE.Host.picksHint" : "IDLE.Host.noFields"));
  const ask = (part: keyof typeof PICKS): string => {
    const saved = pickedPath(part);
    const gone = saved && !offered.some(({ value }) => value === saved) ? [{ value: saved, label: saved }] : [];
    const among = [{ value: "", label: t("IDLE.Host.byHand") }, ...offered, ...gone];
    return form.pick("select", PICKS[part], among, saved, { label: t(`IDLE.Host.Pick.${part}`), wide: true });
  };
  const gauge = ask("gauge");
  const ways = optionsOf(DIRECTIONS, (way) => t(`IDLE.Host.Direction.${way}`));
  const usual = game.settings.get(PACKAGE, "lossDirection") === "up" ? "up" : "down";
  const direction = gauge ? form.pick("pills", "direction", ways, usual, { label: t("IDLE.Host.direction") }) : usual;
  const chosen = { gauge, money: ask("money"), food: ask("food") };

  const paths = Object.values(chosen).filter(Boolean);
  const party = likelyParty(candidates(form.state)).flatMap((who) => actorAt(who) ?? []);
  const forecast = party.flatMap((actor) =>
    paths
      .filter((path) => numberAt(actor, path) === undefined)
      .map((field) => ({ label: explain({ code: "noField", who: actor.uuid, field }), value: "", warning: true })),
  );
  const save = (): Promise<unknown> =>
    Promise.all([
      ...keysOf(PICKS).map((part) => game.settings.set(PACKAGE, PICKS[part], chosen[part])),
      game.settings.set(PACKAGE, "lossDirection", direction),
    ]);
  return {
    title: t("IDLE.Host.picks"),
    width: 480,
    submit: t("IDLE.Do.save"),
    fault: new Set(paths).size < paths.length ? t("IDLE.Host.pickedTwice") : undefined,
    forecast: forecast.slice(0, LIMITS.members),
    after: save,
  };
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
