import { describe, expect, it } from "vitest";
import { dots, Game, matured } from "./support/game";

const kid = "ada";
const late = { where: "late", idle: 10, midnight: 2 } as const;
const called = { idle: 9, question: "call", owed: 3 } as const;
const rolling = { where: "home", midnight: 4, question: "homecoming" } as const;

describe("a cost in Hours", () => {
  it("is marked when it fits, and the last Hour is safe", () => {
    const game = new Game({ ada: { idle: 8 } });
    expect(game.play("spend", { kid, hours: 2 })).toEqual(["ada cost hours:2 reason:spend"]);
    expect(game.ada).toMatchObject({ idle: 10, where: "out", question: null });
    expect(game.play("spend", { kid, hours: 0 })).toEqual([]);
  });

  it("is owed whole when it does not fit, and charges join the call", () => {
    const game = new Game({ ada: { idle: 8 } });
    expect(game.play("spend", { kid, hours: 3 })).toEqual(["ada cost hours:3 reason:spend", "ada called hours:3"]);
    expect(game.play("charge", { kid, hours: 1 })).toEqual(["ada cost hours:1 reason:charge", "ada called hours:4"]);
    expect(game.ada).toMatchObject({ idle: 8, question: "call", owed: 4 });
    expect(game.refusal("spend", { kid, hours: 1 })).toBe("ada questionOpen");
  });

  it("passes over a kid who is home, who cannot choose one", () => {
    const game = new Game({ ada: { where: "home" } });
    expect(game.play("charge", { kid, hours: 2 })).toEqual([]);
    expect(game.refusal("flashback", { kid, hours: 1 })).toBe("ada isHome");
    expect(game.refusal("resist", { kid, attribute: "first" })).toBe("ada isHome");
    expect(game.refusal("goHome", { kid })).toBe("ada isHome");
  });

  it("takes a late kid's free Idle Hours, then Midnight, until the caregivers come", () => {
    const game = new Game({ ada: { ...late, idle: 9 } });
    expect(game.play("spend", { kid, hours: 3 })).toContain("ada midnight hours:2");
    expect(game.play("spend", { kid, hours: 5 }).slice(1)).toEqual([
      "ada midnight hours:2",
      "ada fetched",
      "ada gotHome",
      "ada homecomingDue",
    ]);
    expect(game.ada).toMatchObject({ idle: 0, midnight: 6, where: "home" });
  });

  it("asks a late kid who may pay with a Care only when Midnight would fill", () => {
    const game = new Game({ ada: { ...late, idle: 9, maturities: matured("tag") } });
    expect(game.play("spend", { kid, hours: 3 })).toContain("ada midnight hours:3");
    expect(game.play("spend", { kid, hours: 1 })).toContain("ada called hours:1");
    expect(game.refusal("answerCall", { kid, answer: "home" })).toBe("ada cannotGoHome");
  });

  it("may be one Care, after a Maturity, and nothing when it is 0", () => {
    const game = new Game({ ada: { maturities: matured("tag") } });
    expect(game.play("spend", { kid, hours: 0, care: true })).toEqual([]);
    expect(game.play("spend", { kid, hours: 4, care: true })).toEqual(["ada careInstead hours:4", "ada cared cares:1"]);
    expect(game.refusal("spend", { kid: "ben", hours: 4, care: true })).toBe("ben noCarePayment");
  });

  it("buys a flashback", () => {
    expect(new Game().play("flashback", { kid, hours: 2, text: " I hid a key " })).toEqual([
      "ada flashback name:I hid a key",
      "ada cost hours:2 reason:flashback",
    ]);
  });

  it("follows the length of the Midnight track, and a shorter track loses no marks", () => {
    expect(new Game({ ada: late, options: { midnight: 3 } }).play("spend", { kid, hours: 1 })).toContain("ada fetched");
    const game = new Game({ ada: { ...late, midnight: 5 }, options: { midnight: 3 } });
    expect(game.play("spend", { kid, hours: 1 })).toContain("ada fetched");
    expect(game.ada.midnight).toBe(5);
  });
});

describe("the call home", () => {
  it("drops the cost of a kid who goes home, and their offer of help", () => {
    const game = new Game({ ada: { ...called, helping: "ben", escorted: true } });
    expect(game.play("answerCall", { kid, answer: "home" })).toEqual(["ada gotHome"]);
    expect(game.ada).toMatchObject({ where: "home", idle: 0, owed: 0, helping: "", escorted: false });
  });

  it("makes a kid who stays late", () => {
    expect(new Game({ ada: called }).play("answerCall", { kid, answer: "stay" })).toEqual([
      "ada stayed",
      "ada midnight hours:2",
    ]);
  });

  it("lets only a late kid stay on a full Midnight track", () => {
    const stay = { kid, answer: "stay" } as const;
    expect(new Game({ ada: { ...called, midnight: 6 } }).refusal("answerCall", stay)).toBe("ada midnightFull");
    expect(new Game({ ada: { ...called, ...late, midnight: 6 } }).play("answerCall", stay)).toContain("ada fetched");
  });

  it("has no answer when it is not open", () => {
    expect(new Game({ ada: rolling }).refusal("answerCall", { kid, answer: "home" })).toBe("ada noSuchQuestion");
  });
});

describe("the homecoming", () => {
  const trouble = ["ada grounded", "ada cared cares:1"];

  it.each([
    { faces: [6, 6], escorted: false, outcome: "critical", follows: ["ada criticalDue"] },
    { faces: [6, 1], escorted: false, outcome: "full", follows: [] },
    { faces: [4, 1], escorted: false, outcome: "partial", follows: trouble },
    { faces: [3, 1], escorted: false, outcome: "bad", follows: [...trouble, "ada headStart hours:2"] },
    { faces: [3, 1], escorted: true, outcome: "partial", follows: trouble },
    { faces: [6, 1], escorted: true, outcome: "critical", follows: ["ada criticalDue"] },
    { faces: [6, 6], escorted: true, outcome: "critical", follows: ["ada criticalDue"] },
  ])("$faces, walked home $escorted, is $outcome", ({ faces, escorted, outcome, follows }) => {
    const game = new Game({ ada: { ...rolling, escorted } });
    expect(game.play("homecoming", { kid }, faces)).toEqual([`ada homecoming outcome:${outcome}`, ...follows]);
    expect(game.told("homecoming").roll.sources).toEqual([{ why: "midnight", amount: 2 }]);
    expect(game.ada.escorted).toBe(false);
  });

  it("is not owed by a late kid with no Midnight marks", () => {
    expect(new Game({ ada: { ...late, midnight: 0 } }).play("goHome", { kid })).toEqual(["ada gotHome"]);
  });

  it("offers a way back out, or a Care fewer, after a critical", () => {
    const ada = { where: "home", question: "critical" } as const;
    expect(new Game({ ada }).play("answerCritical", { kid, answer: "rejoin" })).toEqual(["ada backOut"]);
    expect(new Game({ ada }).play("answerCritical", { kid, answer: "care" })).toEqual(["ada caresCleared cares:0"]);
  });

  it("can be lifted once by a Responsible friend who is out", () => {
    const ben = { maturities: matured("responsible") };
    const walk = { kid: "ben", friend: "ada" };
    const game = new Game({ ada: late, ben }).as("ben");
    expect(game.play("walkHome", walk)).toEqual(["ben walkedHome friend:ada"]);
    expect(game.refusal("walkHome", walk)).toBe("ada notLate");
    expect(game.refusal("walkHome", { kid: "ben", friend: "ben" })).toBe("notAFriend");
    game.asGm().play("goHome", { kid });
    expect(game.ada.escorted).toBe(true);
    expect(new Game({ ada: rolling, ben }).refusal("walkHome", walk)).toBe("accepted");
    expect(new Game({ ben }).refusal("walkHome", walk)).toBe("ada notLate");
    expect(new Game({ ada: late }).refusal("walkHome", walk)).toBe("ben notResponsible");
    expect(new Game({ ada: late, ben: { ...ben, where: "home" } }).refusal("walkHome", walk)).toBe("ben isHome");
  });
});

describe("bringing a kid back", () => {
  it("lifts grounding, for a kid who is home with nothing to answer", () => {
    const game = new Game({ ada: { where: "home", grounded: true }, ben: rolling });
    expect(game.play("bringBack", { kid })).toEqual(["ada backOut"]);
    expect(game.ada).toMatchObject({ where: "out", grounded: false });
    expect(game.refusal("bringBack", { kid })).toBe("ada notHome");
    expect(game.refusal("bringBack", { kid: "ben" })).toBe("ben questionOpen");
  });
});

describe("resisting", () => {
  const ada = { idle: 3, dots: dots({ hunt: 3, study: 1, sway: 1 }), maturities: matured("tag", "job") };

  it("rolls the rating, a tag and a bonus, and costs 6 less the kept die", () => {
    const game = new Game({ ada });
    expect(game.play("resist", { kid, attribute: "first", tags: [0], bonus: 1 }, [1, 4, 2, 2])).toEqual([
      "ada resist attribute:first",
      "ada cost hours:2 reason:resist",
      "ada growing count:1",
    ]);
    expect(game.told("resist").roll.sources).toEqual([
      { why: "rating", amount: 2 },
      { why: "tag", amount: 1, name: "wry", kind: "tag" },
      { why: "bonus", amount: 1 },
    ]);
  });

  it("clears an Idle Hour on a critical, if one is marked", () => {
    const roll = { kid, attribute: "first" } as const;
    expect(new Game({ ada }).play("resist", roll, [6, 6]).slice(1)).toEqual(["ada idleCleared hours:1"]);
    expect(new Game({ ada: { ...ada, idle: 0 } }).play("resist", roll, [6, 6]).slice(1)).toEqual([]);
  });

  it("takes one tag, which lives in the attribute", () => {
    const game = new Game({ ada });
    expect(game.refusal("resist", { kid, attribute: "third", tags: [0] })).toBe("wrongTag");
    expect(game.refusal("resist", { kid, attribute: "first", tags: [1] })).toBe("wrongTag");
    expect(game.refusal("resist", { kid, attribute: "first", tags: [3] })).toBe("wrongTag");
    expect(game.refusal("resist", { kid, attribute: "first", tags: [0, 0] })).toBe("tooLong field:tags most:1");
  });
});
