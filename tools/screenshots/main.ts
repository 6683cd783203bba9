import { join } from "node:path";
import type { BrowserContext, Page } from "@playwright/test";
import { ROOT } from "../paths.ts";
import { withTable } from "../with-table.ts";

/** A seat at the sample adventure, driven as a macro would drive it. */
class Sitting {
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
    await this.page.evaluate(`(async () => { const { api } = game.system; ${cast} ${body}; })()`);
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

async function stageAfternoon(gm: Sitting): Promise<void> {
  for (let scene = 0; scene < 4; scene++) await gm.command("scene", "{}");
  await gm.command("correct", `{ actor: temi, track: "cares", value: 4 }`);
  await gm.command("mature", `{ kid: temi, kind: "tag", tag: "Stands her ground", attribute: "third" }`);
  for (const [track, value] of Object.entries({ cares: 2, idle: 4, growing: 1 })) {
    await gm.command("correct", `{ actor: temi, track: "${track}", value: ${value} }`);
  }
  await gm.command("correct", `{ actor: temi, track: "xp", key: "second", value: 2 }`);
  await gm.command("harm", `{ kid: temi, level: 1, name: "Nettle stings" }`);
  await gm.command("spend", "{ kid: roz, hours: 3 }");
  await gm.command("offerHelp", "{ kid: roz, friend: temi }");
}

async function shootPlayer(player: Sitting): Promise<void> {
  const { page } = player;
  await player.theme("light");
  await player.macro("ui.combat.activate(); await temi.sheet.render({ force: true, position: { left: 16, top: 56 } })");
  await player.shoot("sheet-light", ".idle-kid");
  await page.getByRole("button", { name: "Command", exact: true }).click();
  await page.getByLabel("Push for a die").check();
  await player.shoot("roll-light", ".idle-panel");
  await player.macro(
    `foundry.applications.instances.get(document.querySelector(".idle-panel").id).setPosition({ left: 352, top: 236 })`,
  );
  await player.shoot("table");
  await player.macro(
    "const faces = [3, 5, 2, 1]; CONFIG.Dice.randomUniform = () => 1 - (faces.shift() - 0.5) / 6; ui.chat.activate()",
  );
  await page.getByRole("button", { name: "Roll", exact: true }).click();
  await page.locator(".idle-verdict").waitFor();
  await player.shoot("card", ".chat-message");
  await player.theme("dark");
  await player.command("spend", "{ kid: temi, hours: 5 }");
  await player.shoot("call-dark", ".idle-kid");
  await player.macro("ui.combat.activate()");
  await player.shoot("tracker-dark", "#combat");
}

async function shootGm(gm: Sitting): Promise<void> {
  await gm.theme("light");
  await gm.macro("ui.combat.activate()");
  await gm.shoot("tracker-light", "#combat");
  await gm.page.getByLabel("Place of the next scene").selectOption({ index: 1 });
  await gm.shoot("visit-light", ".idle-panel");
  await gm.page.locator(".idle-panel [data-action=close]").click();
  await gm.macro(`await game.items.find(({ type }) => type === "adventure").sheet.render({ force: true })`);
  await gm.shoot("adventure-light", ".idle-prep");
  await gm.page.locator(".idle-prep [data-action=close]").click();
  await gm.theme("dark");
  await gm.macro(`await api.open("planner")`);
  await gm.shoot("planner-dark", "[data-window=planner]");
}

await withTable(async (browser, address) => {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, reducedMotion: "reduce" });
  const gm = await Sitting.at(context, address, "gm");
  await stageAfternoon(gm);
  await shootPlayer(await Sitting.at(context, address, "player1"));
  await shootGm(gm);
});
