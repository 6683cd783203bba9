import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { langKey, PACKAGE, ROOT_CLASSES } from "../../data/shared/package";
import { inform, t } from "../../i18n/translate";
import { template } from "../shared/templates";
import { sweep } from "./leftovers";
import type { Report } from "./report";

import Api = foundry.applications.api;

/** It is no `LiveDialog` and uses no partial, so that it can still report when those are what is broken. */
class CheckWindow<
  RenderContext extends Api.ApplicationV2.RenderContext = Api.ApplicationV2.RenderContext,
  Configuration extends Api.ApplicationV2.Configuration = Api.ApplicationV2.Configuration,
  RenderOptions extends Api.HandlebarsApplicationMixin.RenderOptions & Api.ApplicationV2.RenderOptions =
    Api.HandlebarsApplicationMixin.RenderOptions & Api.ApplicationV2.RenderOptions,
> extends Api.HandlebarsApplicationMixin(Api.ApplicationV2)<RenderContext, Configuration, RenderOptions> {
  static override DEFAULT_OPTIONS = {
    id: "idle-check",
    tag: "form",
    classes: [...ROOT_CLASSES, "idle-panel"],
    window: { title: langKey("IDLE.Check.title") },
    position: { width: 620, top: 40 },
    form: { handler: CheckWindow.#copy },
  };

  static override PARTS = {
    report: { template: template("install-check/report") },
    footer: { template: template("install-check/footer") },
  };

  static async #copy(this: CheckWindow): Promise<void> {
    await game.clipboard.copyPlainText(this.report?.text ?? "");
    inform(t("IDLE.Check.copied"));
  }

  report: Report | undefined;

  protected override async _prepareContext(
    options: DeepPartial<RenderOptions> & { isFirstRender: boolean },
  ): Promise<RenderContext> {
    return Object.assign(await super._prepareContext(options), { report: this.report });
  }
}

/** Gives what opens the window and runs the checks. Asking again while they run joins that run. */
export function checkOpener(run: () => Promise<Report>): () => Promise<void> {
  let shown: CheckWindow | undefined;
  let running: Promise<Report> | undefined;
  return async () => {
    shown ??= new CheckWindow();
    shown.report = undefined;
    await shown.render({ force: true });
    running ??= run().finally(() => {
      running = undefined;
    });
    shown.report = await running;
    await shown.render({ force: true });
    shown.element.querySelector<HTMLElement>("[type=submit]")?.focus();
  };
}

/** During `init`. `open` runs the package's checks and shows their report. */
export function offerCheck(open: () => Promise<void>): void {
  // A check that began sooner would lose its own documents to the sweep.
  const swept = new Promise((resolve) => Hooks.once("ready", () => resolve(sweep().catch(console.warn))));

  /** Foundry wants an application for a menu. This one only opens the real one. */
  class CheckMenu extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await swept;
      await open();
      return this;
    }
  }

  game.settings.registerMenu(PACKAGE, "check", {
    name: langKey("IDLE.Check.title"),
    label: langKey("IDLE.Check.title"),
    hint: langKey("IDLE.Check.hint"),
    icon: "fa-solid fa-stethoscope",
    type: CheckMenu,
    restricted: true,
  });
}
