import { runningStack } from "../../data/day-stack/model";
import { defaultImage } from "../../data/shared/package";
import { installed } from "../../installed";
import { expectTrackerDrawn, openForTrial } from "./common-windows";
import { storedIn } from "./scratch";
import { adventureFor, scratchActor, scratchCombat, scratchItem } from "./scratch-subtypes";
import type { Trial } from "./trial";

export async function sheets(trial: Trial): Promise<void> {
  const { models } = installed();
  for (const type of Actor.TYPES.filter((each) => each in models.Actor)) {
    const sheet = await openForTrial(trial, await scratchActor(trial, type));
    for (const page of sheet?.querySelectorAll(".idle-page, .idle-status") ?? []) trial.expectDrawn(type, page);
    trial.expect(type, !!sheet?.querySelector(".idle-page"));
  }
  for (const type of Item.TYPES.filter((each) => each in models.Item)) {
    trial.expectDrawn(type, (await openForTrial(trial, await scratchItem(trial, type)))?.querySelector(".idle-fields"));
  }
}

export async function editing(trial: Trial): Promise<void> {
  const kid = await scratchActor(trial, "kid");
  const sheet = await openForTrial(trial, kid);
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

/** A running adventure is only looked at. With none, a scratch one stands in for a moment. */
export async function tracker(trial: Trial): Promise<void> {
  if (!runningStack()) {
    await ui.combat.render();
    trial.expectDrawn("empty", ui.combat.element.querySelector(".idle-empty"));
    await scratchCombat(trial, adventureFor(trial, [(await scratchActor(trial, "kid")).uuid]));
  }
  await expectTrackerDrawn(trial, ui.combat, ".idle-next");
}
