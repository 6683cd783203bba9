import { describe, expect, it } from "vitest";
import { Game, type SetUp } from "./support/game";

const fame = { id: "fame", name: "Fame", size: 8, lasting: true };
const storm = { id: "storm", name: "Storm", size: 4 };

describe("what you will not forget", () => {
  function ended(setUp: SetUp = {}) {
    const game = new Game({ options: { remember: "on" }, ...setUp }).with(["ada", "rook"], { name: "The Pier" });
    game.play("end", {});
    return game;
  }

  it("is asked once of each kid who was there, and its answer is kept and marks a Care", () => {
    const game = ended().as("ada", "ben");
    expect(game.ada.cares).toBe(0);
    game.play("remember", { kid: "ada", words: "The tide" });
    expect(game.ada).toMatchObject({ cares: 1, memories: [{ adventure: "The Pier", words: "The tide" }] });
    expect(game.refusal("remember", { kid: "ada", words: "More" })).toBe("ada noSuchQuestion");
    expect(game.refusal("remember", { kid: "ben", words: "More" })).toBe("ben noSuchQuestion");
  });

  it("needs words, and the kid's own player", () => {
    const game = ended();
    expect(game.refusal("remember", { kid: "ada", words: " " })).toBe("blank field:words");
    expect(game.as("ben").refusal("remember", { kid: "ada", words: "Mine" })).toMatch(/notYours/);
  });

  it("can bring a Maturity", () => {
    const game = ended({ ada: { cares: 3 } });
    expect(game.play("remember", { kid: "ada", words: "Dee" })).toContain("ada maturityDue");
  });

  it("waits through another adventure, oldest first, and only the GM can pass one over", () => {
    const game = ended().with(["ada"], { name: "The Derby" });
    game.play("end", {});
    expect(game.as("ada").refusal("skipMemory", { kid: "ada" })).toBe("gmOnly");
    game.asGm().play("skipMemory", { kid: "ada" });
    expect(game.ada).toMatchObject({ cares: 0, memories: [{ adventure: "The Derby", words: "" }] });
  });

  it("is not asked with the setting off", () => {
    expect(ended({ options: { remember: "off" } }).ada.memories).toEqual([]);
  });
});

describe("the calendar", () => {
  /** An adventure that ends in the last scene of its third day. */
  function threeDays(game: Game, fields = {}) {
    game.play("start", { name: "Days", ...fields });
    game.scenes("R".repeat(36));
    game.play("end", {});
    return game.summer.adventures.at(-1)!;
  }

  it("runs on across adventures, each waiting for its weekday and its earliest day", () => {
    const game = new Game();
    expect(threeDays(game)).toMatchObject({ from: 1, to: 3 });
    expect(threeDays(game, { weekday: 3 })).toMatchObject({ from: 4, to: 6 });
    expect(threeDays(game, { weekday: 1 })).toMatchObject({ from: 9, to: 11 });
    expect(threeDays(game, { weekday: 4, earliest: 36 })).toMatchObject({ from: 40, to: 42 });
    expect(game.summer).toMatchObject({ day: 43, lastDay: 42 });
  });

  it("is moved by the GM alone, and only between adventures", () => {
    const game = new Game();
    const moved = { day: 15, lastDay: 30 };
    expect(game.as("ada").refusal("moveCalendar", moved)).toBe("gmOnly");
    game.asGm().play("moveCalendar", moved);
    expect([threeDays(game).from, game.summer.lastDay]).toEqual([15, 30]);
    expect(game.with([]).refusal("moveCalendar", moved)).toBe("adventureRunning");
  });
});

describe("a clock", () => {
  const ticks = (clocks: { id: string; ticks: number }[]) => clocks.map((clock) => `${clock.id} ${clock.ticks}`);

  it("outlasts the adventure if it is the summer's, and is mentioned either way", () => {
    const game = new Game().with([], { clocks: [fame, storm, { ...storm, id: "plot", name: "Plot", hidden: true }] });
    game.play("tickClock", { clock: "fame", by: 3 });
    expect(game.play("end", {}).slice(1)).toEqual([
      "clockLeft lasting:true name:Fame size:8 ticks:3",
      "clockLeft lasting:false name:Storm size:4 ticks:0",
      "unseenClockLeft lasting:false name:Plot size:4 ticks:0",
    ]);
    expect(ticks(game.summer.clocks)).toEqual(["fame 3"]);
  });

  it.each([[[storm]], [[storm, fame]]])("keeps its ticks between adventures and into one that has %j", (clocks) => {
    const game = new Game().with([], { clocks: [fame] });
    game.play("end", {});
    game.play("tickClock", { clock: "fame", by: 2 });
    expect(ticks(game.with([], { clocks }).adventure.clocks)).toEqual(["storm 0", "fame 2"]);
  });

  it("is ticked by a player only if it is shared and in sight, and is never theirs to change", () => {
    const clocks = [{ ...fame, shared: true }, storm, { ...storm, id: "plot", shared: true, hidden: true }];
    const game = new Game().with([], { clocks }).as("ada");
    game.play("tickClock", { clock: "fame" });
    expect([
      game.refusal("tickClock", { clock: "storm" }),
      game.refusal("setClock", { clock: "plot", value: 1 }),
      game.refusal("removeClock", { clock: "fame" }),
      game.refusal("editClock", { clock: "fame", name: "Ours", size: 2 }),
    ]).toEqual(Array(4).fill("gmOnly"));
    game.asGm().play("end", {});
    game.as("ada").play("tickClock", { clock: "fame" });
    expect(ticks(game.summer.clocks)).toEqual(["fame 2"]);
  });
});

describe("the casebook", () => {
  it("takes a player's own note during an adventure", () => {
    const game = new Game();
    expect(game.refusal("jot", { text: "Ask Dee" })).toBe("noAdventure");
    expect(game.with([]).as("ada").play("jot", { text: "Ask Dee", by: "Ada" })).toEqual(["jotted by:Ada text:Ask Dee"]);
  });
});
