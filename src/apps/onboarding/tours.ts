import { runningStack } from "../../data/day-stack/model";
import { PACKAGE } from "../../data/shared/package";
import { t, warn } from "../../i18n/translate";
import { showTab } from "../shared/screen";

const STEPS = {
  sheet: ["hours", "cares", "actions", "friends", "tabs"],
  stack: ["pile", "next", "party", "more"],
  /** The stack's tour, when no adventure is running. */
  begin: ["pile", "start"],
};

/** The kid to show the sheet of: the user's own, or any that they own. */
function tourKid(): Actor.Implementation | undefined {
  return [game.user.character, ...game.actors].find((actor) => actor?.type === "kid" && actor.isOwner) ?? undefined;
}

async function startTour(name: keyof typeof STEPS): Promise<void> {
  const tour = game.tours.get(`${PACKAGE}.${name}`);
  await tour?.reset();
  await tour?.start();
}

class SheetTour extends foundry.nue.Tour {
  override async start(): Promise<void> {
    if (tourKid()) await super.start();
    else warn(t("IDLE.Tour.noKid"));
  }

  protected override async _preStep(): Promise<void> {
    await super._preStep();
    const sheet = tourKid()?.sheet;
    if (!(sheet instanceof foundry.applications.api.ApplicationV2)) return;
    // It may be closed, minimised or under another window, and another kid's may be open too.
    await sheet.render({ force: true });
    await sheet.maximize();
    sheet.bringToFront();
    sheet.changeTab("play", "primary");
    for (const other of document.querySelectorAll("[data-touring]")) other.removeAttribute("data-touring");
    sheet.element.toggleAttribute("data-touring", true);
  }
}

class StackTour extends foundry.nue.Tour {
  override async start(): Promise<void> {
    const fitting = runningStack() ? "stack" : "begin";
    await (this.config.id === fitting ? super.start() : startTour(fitting));
  }

  protected override async _preStep(): Promise<void> {
    await super._preStep();
    await showTab("combat");
  }

  /** It leads on to the sheet's tour, when there is a kid to show. */
  override async progress(step: number): Promise<void> {
    await super.progress(step);
    if (step === this.steps.length && tourKid()) await startTour("sheet");
  }
}

/** `within` selects the window in which the steps' `data-tour` marks are. */
function registerTour(name: keyof typeof STEPS, Tour: typeof SheetTour | typeof StackTour, within: string): void {
  const steps = STEPS[name].map((id) => ({
    id,
    selector: `${within} [data-tour~="${id}"]`,
    title: `IDLE.Tour.${id}.name`,
    content: `IDLE.Tour.${id}.hint`,
  }));
  const config = {
    namespace: PACKAGE,
    id: name,
    title: `IDLE.Tour.${name}.name`,
    description: `IDLE.Tour.${name}.hint`,
  };
  game.tours.register(PACKAGE, name, new Tour({ ...config, display: name !== "begin", steps }));
}

export function registerTours(): void {
  registerTour("sheet", SheetTour, "[data-touring]");
  registerTour("stack", StackTour, "#combat");
  registerTour("begin", StackTour, "#combat");
}

export function takeTour(): Promise<void> {
  return startTour("stack");
}
