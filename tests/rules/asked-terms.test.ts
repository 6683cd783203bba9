import { describe, expect, it } from "vitest";
import { dots, Game } from "./support/game.ts";

describe("a roll that the GM has asked for", () => {
  it.each([
    [{ test: "Lock", modifier: -2 }, "Lock", 2],
    [{ test: "Lock" }, "Lock", 3],
    [{ modifier: -2, text: "Get in" }, "Get in", 2],
    [{}, "Window", 4],
  ])("as %j keeps the GM's test, and the player's only if the GM gave none", (asked, attempt, dice) => {
    const game = new Game({ ada: { dots: dots({ tinker: 3 }) } });
    game.play("ask", { kid: "ada", ...asked });
    game.play("action", { kid: "ada", action: "tinker", ask: game.ada.asks[0]!.id, test: "Window", modifier: 2 });
    expect([game.told("action").attempt, game.told("action").roll.faces.length]).toEqual([attempt, dice]);
  });
});
