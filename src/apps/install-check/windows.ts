import { runningStack } from "../../data/day-stack/model";
import { MODELS } from "../../data/models";
import { defaultImage } from "../../data/shared/package";
import { LiveDialog } from "../shared/live-dialog";
import { adventureFor, scratchActor, scratchCombat, scratchItem, storedIn } from "./scratch";
import type { Trial } from "./trial";

const { ApplicationV2 } = foundry.applications.api;

function typesIn<Type extends string>(models: Record<Type, unknown>): Type[] {
  // `Object.keys` forgets which keys there are.
  return Object.keys(models) as Type[];
}

/** Gives the sheet's element, or nothing if the sheet is not one of ours. */
async function open(trial: Trial, { sheet }: { sheet: unknown }): Promise<HTMLElement | undefined> {
  if (!(sheet instanceof ApplicationV2)) return undefined;
  trial.afterwards(() => sheet.close({ animate: false }));
  await sheet.render({ force: true });
  return sheet.element;
}

export async function sheets(trial: Trial): Promise<void> {
  for (const type of typesIn(MODELS.Actor)) {
    const sheet = await open(trial, await scratchActor(trial, type));
    for (const page of sheet?.querySelectorAll(".idle-page, .idle-status") ?? []) trial.expectDrawn(type, page);
    trial.expect(type, !!sheet?.querySelector(".idle-page"));
  }
  for (const type of typesIn(MODELS.Item)) {
    trial.expectDrawn(type, (await open(trial, await scratchItem(trial, type)))?.querySelector(".idle-fields"));
  }
}

export async function editing(trial: Trial): Promise<void> {
  const kid = await scratchActor(trial, "kid");
  const sheet = await open(trial, kid);
  const find = <Found extends HTMLElement>(selector: string): Found | undefined =>
    sheet?.querySelector<Found>(selector) ?? undefined;

  find("button[data-tab=story]")?.click();
  const showing = ["play", "story"].map((tab) => find(`.tab[data-tab=${tab}]`)?.checkVisibility());
  trial.expect("tabs", showing, [false, true]);

  const field = find<HTMLInputElement>('[name="system.gang"]');
  if (field) field.value = "1";
  field?.dispatchEvent(new Event("change", { bubbles: true }));
  await trial.expectSoon("_onChangeForm", () => storedIn(kid, "gang"), "1");
  await trial.expectSoon("redraw", () => find<HTMLInputElement>('[name="system.gang"]')?.defaultValue, "1");

  // This is what the file picker does with a choice.
  find("img[data-edit]")?.setAttribute("src", defaultImage("hero"));
  sheet?.dispatchEvent(new Event("submit", { cancelable: true }));
  await trial.expectSoon("editImage", () => kid.img, defaultImage("hero"));
}

export async function dialog(trial: Trial): Promise<void> {
  let submitted = false;
  const find = (): HTMLElement | null => document.querySelector("[data-window=scratch]");
  trial.afterwards(() => foundry.applications.instances.get(find()?.id ?? "")?.close({ animate: false }));
  const after = (): Promise<boolean> => Promise.resolve((submitted = true));
  const view = { partial: "idle-history", rows: [] };
  await LiveDialog.open("scratch", () => ({ title: trial.name, submit: trial.name, view, after }), {});
  trial.expectDrawn("dynamic partial", find()?.querySelector(".idle-view"));
  find()?.querySelector<HTMLElement>("[type=submit]")?.click();
  await trial.expectSoon("form.handler", () => submitted && !find());
}

/** A running adventure is only looked at. With none, a scratch one stands in for a moment. */
export async function tracker(trial: Trial): Promise<void> {
  if (!runningStack()) {
    await ui.combat.render();
    trial.expectDrawn("empty", ui.combat.element.querySelector(".idle-empty"));
    await scratchCombat(trial, adventureFor(trial, [(await scratchActor(trial, "kid")).uuid]));
  }
  await ui.combat.render();
  trial.expectDrawn("docked", ui.combat.element.querySelector(".idle-next"));
  const wasOut = ui.combat.popout?.rendered;
  const popout = await ui.combat.renderPopout();
  if (!wasOut) trial.afterwards(() => popout.close({ animate: false }));
  trial.expectDrawn("popout", popout.element.querySelector(".idle-next"));
}

export function tooltips(trial: Trial): void {
  const typed = `<b>${trial.name}</b>`;
  const target = document.body.appendChild(document.createElement("span"));
  target.dataset.tooltipText = typed;
  trial.afterwards(() => target.remove());
  trial.afterwards(() => game.tooltip.deactivate());
  game.tooltip.activate(target);
  trial.expect("data-tooltip-text", document.querySelector("#tooltip")?.textContent, typed);
}
