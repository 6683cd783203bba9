import { ask } from "./link.ts";
// The settings that Foundry itself registers.
import type { Data } from "../common/objects.ts";
import { modes, modeSetting } from "./dice.ts";
import { Hooks } from "./hooks.ts";
import { game, only } from "./state.ts";

export function registerCoreSettings(): void {
  const shared = (key: string, onChange?: () => void): void =>
    game.settings.register("core", key, { scope: "world", type: Object, default: {}, onChange });
  shared("permissions");
  shared("sheetClasses");
  shared("compendiumConfiguration", () => game.packs.render());
  shared("prototypeTokenOverrides", () => game.actors.forEach((actor) => actor.reset()));
  // On version 14 the old setting is still registered, and reads null.
  game.settings.register("core", "rollMode", {});
  game.settings.register("core", modeSetting(), { type: String, default: Object.keys(modes())[0] });
}

/** `game.time`, which is kept in a setting. */
export function worldTime(): Data {
  const now = (): number => Number(game.settings.get("core", "time"));
  let last: number | undefined;
  Hooks.once("setup", () => (last = now()));
  game.settings.register("core", "time", {
    scope: "world",
    type: Number,
    default: 0,
    onChange(time, options, userId): void {
      const delta = now() - (last ?? 0);
      last = now();
      Hooks.callAll("updateWorldTime", time, delta, options, userId);
    },
  });
  let offset = 0;
  const time = only("game.time", {
    get serverTime(): number {
      return Date.now() + offset;
    },
    /** A real trip to the server, whose answer comes behind all that it has already sent. */
    async sync(): Promise<unknown> {
      const asked = Date.now();
      offset = (await ask<number>({ kind: "time" })) - (asked + Date.now()) / 2;
      return time;
    },
    get worldTime(): number {
      return now();
    },
    advance: (seconds: number, options?: Data): Promise<unknown> =>
      game.settings.set("core", "time", now() + seconds, options),
  });
  return time;
}
