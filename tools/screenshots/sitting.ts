import { join } from "node:path";
import type { BrowserContext, Page } from "@playwright/test";
import { ROOT } from "../paths.ts";

/** A seat at the sample adventure, driven as a macro would drive it. */
export class Sitting {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  static async at(context: BrowserContext, address: string, seat: string): Promise<Sitting> {
    const page = await context.newPage();
    await page.goto(`${address}/?seat=${seat}`);
    await page.locator("body[data-table=ready]").waitFor();
    return new Sitting(page);
  }

  /** Runs a macro with `api`, and the sample's `temi` and `roz`, to hand. */
  async macro(body: string): Promise<void> {
    const cast = `const [temi, roz] = ["Temi", "Roz"].map((who) => game.actors.find(({ name }) => name.startsWith(who)));`;
    await this.page.evaluate(
      `(async () => { const { api } = game.modules.get("day-stack") ?? game.system; ${cast} ${body}; })()`,
    );
  }

  async command(name: string, fields: string): Promise<void> {
    await this.macro(
      `const done = await api.commands.${name}(${fields}); if (!done.ok) throw new Error(done.refusal.code)`,
    );
  }

  theme(theme: "light" | "dark"): Promise<void> {
    return this.macro(
      `await game.settings.set("core", "uiConfig", { colorScheme: { interface: "${theme}", applications: "${theme}" } })`,
    );
  }

  async shoot(name: string, selector: string = "body"): Promise<void> {
    await this.page.mouse.move(0, 0);
    await this.macro("document.activeElement.blur(); await document.fonts.ready");
    // Pictures and masks arrive after the markup.
    await this.page.waitForTimeout(500);
    const path = join(ROOT, "docs", "images", `${name}.png`);
    await this.page.locator(selector).last().screenshot({ path, style: ".notification, #tooltip { display: none }" });
    console.log(path);
  }
}
