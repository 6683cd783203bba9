import { describe, expect, it } from "vitest";
import { capacity, caresClock } from "../../src/rules/kid/kid";
import { Game, matured } from "./support/game";

const kid = "ada";
const grown = { maturities: matured("tag", "tag", "tag", "job") };

describe("Cares", () => {
  it("fill clocks of 4, 6, 6 and 8", () => {
    const clocks = [0, 1, 2, 3, 4].map((taken) => new Game({ ada: { maturities: grown.maturities.slice(0, taken) } }));
    expect(clocks.map(({ ada }) => caresClock(ada))).toEqual([4, 6, 6, 8, null]);
  });

  it("announce a due Maturity once, and carry over", () => {
    const game = new Game({ ada: { cares: 2 } });
    expect(game.play("care", { kid })).toEqual(["ada cared cares:1"]);
    expect(game.play("care", { kid })).toEqual(["ada cared cares:1", "ada maturityDue"]);
    expect(game.play("care", { kid })).toEqual(["ada cared cares:1"]);
    game.play("mature", { kid, kind: "job" });
    expect(game.ada.cares).toBe(1);
  });

  it("are never marked on a grown-up", () => {
    const game = new Game({ ada: { ...grown, where: "home", question: "homecoming", midnight: 5 } });
    expect(game.refusal("care", { kid })).toBe("ada grownUp");
    expect(game.play("homecoming", { kid }, [4])).toEqual(["ada homecoming outcome:partial", "ada grounded"]);
  });
});

describe("a Maturity", () => {
  it("records a tag with its adventure and the player's words", () => {
    const game = new Game({ ada: { cares: 4, idle: 10 } }).with([]);
    expect(game.play("mature", { kid, kind: "tag", tag: "calm", attribute: "third", words: "I waited" })).toEqual([
      "ada matured kind:tag name:calm words:I waited",
    ]);
    expect(game.ada).toMatchObject({
      idle: 9,
      maturities: [{ kind: "tag", tag: "calm", attribute: "third", adventure: "Summer", words: "I waited" }],
    });
  });

  it.each([
    ["tag", "first", 9],
    ["reasoned", "first", 9],
    ["embodied", "second", 9],
    ["compassionate", "third", 9],
    ["responsible", null, 9],
    ["job", null, 8],
    ["books", null, 8],
  ] as const)("%s lives in %s and leaves %i Hours", (kind, attribute, hours) => {
    const game = new Game({ ada: { cares: 4, lastAdventure: "June" } });
    game.play("mature", { kid, kind, tag: "calm" });
    expect(game.ada.maturities).toEqual([
      { kind, attribute, tag: attribute ? "calm" : "", adventure: "June", adventureId: "", words: "" },
    ]);
    expect(capacity(game.ada)).toBe(hours);
  });

  it("must be due, named, new, and wait for an open question", () => {
    const game = new Game({ ada: { cares: 6, maturities: matured("tag", "job") } });
    expect(game.refusal("mature", { kid: "ben", kind: "job" })).toBe("ben noMaturityDue");
    expect(game.refusal("mature", { kid, kind: "tag", tag: " " })).toBe("blank field:tag");
    expect(game.refusal("mature", { kid, kind: "job" })).toBe("ada alreadyTaken");
    expect(new Game({ ada: grown }).refusal("mature", { kid, kind: "books" })).toBe("ada grownUp");
    const called = new Game({ ada: { cares: 4, question: "call", owed: 1 } });
    expect(called.refusal("mature", { kid, kind: "job" })).toBe("ada questionOpen");
  });

  it("can leave the next one due at once", () => {
    expect(new Game({ ada: { cares: 10 } }).play("mature", { kid, kind: "job" })).toContain("ada maturityDue");
  });

  it("makes a grown-up of the kid who takes a fourth", () => {
    const game = new Game({ ada: { cares: 9, idle: 3, midnight: 2, maturities: matured("tag", "tag", "tag") } });
    expect(game.play("mature", { kid, kind: "job" })).toContain("ada grownUp");
    expect(game.ada).toMatchObject({ cares: 0, idle: 0, midnight: 0 });
  });

  it("can be forgotten, which brings a kid out of retirement", () => {
    const game = new Game({ ada: { ...grown, retired: true } });
    game.play("forgetMaturity", { kid, index: 3 });
    expect(game.ada).toMatchObject({ retired: false, maturities: matured("tag", "tag", "tag") });
    expect(game.refusal("forgetMaturity", { kid, index: 3 })).toBe("gone");
  });
});

describe("Growing up", () => {
  it.each([
    ["drift", 3, 5, ["ada growing count:2"]],
    ["drift", 4, 0, ["ada growing count:2", "ada drifted"]],
    ["care", 5, 1, ["ada growing count:2", "ada drifted", "ada cared cares:1"]],
    ["off", 5, 5, []],
  ] as const)("set to %s, two tags take %i to %i", (growingUp, growing, after, told) => {
    const game = new Game({ ada: { growing, maturities: matured("tag", "tag") }, options: { growingUp } });
    expect(game.play("action", { kid, action: "sway", tags: [0, 1, 1] }, [4, 4]).slice(1)).toEqual(told);
    expect(game.ada.growing).toBe(after);
  });
});

describe("retiring", () => {
  it("is for grown-ups, keeps them out of adventures, and can be taken back", () => {
    const game = new Game({ ada: grown });
    expect(game.refusal("retire", { kid: "ben" })).toBe("ben notGrownUp");
    expect(game.play("retire", { kid })).toEqual(["ada retired"]);
    expect(game.refusal("start", { name: "Summer", members: [kid] })).toBe("ada retired");
    expect(game.play("retire", { kid, retired: false })).toEqual(["ada unretired"]);
    expect(game.refusal("start", { name: "Summer", members: [kid] })).toBe("accepted");
  });
});

describe("growing up while late", () => {
  const ada = { where: "late", idle: 7, midnight: 2, cares: 8, maturities: matured("tag", "tag", "tag") } as const;

  it.each([
    [false, "out"],
    [true, "late"],
  ])("with stayLate %s leaves the kid %s", (stayLate, where) => {
    const game = new Game({ ada });
    game.play("mature", { kid: "ada", kind: "job", stayLate });
    expect(game.ada).toMatchObject({ where, idle: 0, midnight: 0 });
  });
});

describe("a retired kid", () => {
  function retired() {
    const game = new Game({ ada: { maturities: matured("tag", "tag", "tag", "responsible") } }).with(["ada", "ben"]);
    game.play("retire", { kid: "ada" });
    return game;
  }

  it.each([
    ["action", { action: "hunt" }],
    ["resist", { attribute: "first" }],
    ["gather", { action: "hunt" }],
    ["spend", { hours: 1 }],
    ["train", { track: "first" }],
    ["offerHelp", { friend: "ben" }],
    ["ask", { action: "hunt" }],
  ] as const)("is refused %s", (type, fields) => {
    expect(retired().refusal(type, { kid: "ada", ...fields })).toBe("ada retired");
  });

  it("is passed over by charges, scenes and the end of the night", () => {
    const game = retired();
    expect(game.play("charge", { kid: "ada", hours: 2 })).toEqual([]);
    expect(game.scenes("E")).toEqual(["ben missed scene:meal", "ben cost hours:1 reason:loss"]);
    expect(game.play("endNight", {})).toEqual(["ben reviewDue"]);
  });
});

it("an offer to help with a Care that can no longer be paid costs its Hour", () => {
  const game = new Game({ ben: { cares: 5, maturities: matured("tag") } });
  game.play("offerHelp", { kid: "ben", friend: "ada", care: true });
  game.play("care", { kid: "ben" });
  expect(game.as("ada").play("action", { kid: "ada", action: "hunt", helper: "ben" })).toContain(
    "ben cost hours:1 reason:help",
  );
});
