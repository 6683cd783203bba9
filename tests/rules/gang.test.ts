import { describe, expect, it } from "vitest";
import { newKid } from "../../src/rules/kid/kid";
import { dots, Game, matured, perk, type SetUp } from "./support/game";

const gang = "gang";

function formed(setUp: SetUp = {}) {
  const game = new Game({ gang: {}, ...setUp });
  game.state = { ...game.state, kids: { ...game.state.kids, cal: newKid() } };
  for (const kid of ["ada", "ben"]) game.play("joinGang", { gang, kid });
  return game;
}
const pairs = (game: Game) => game.gang.bonds.map(({ between }) => between.join());

describe("a gang", () => {
  it("has a bond between each two members, which goes when one leaves", () => {
    const game = formed();
    game.play("joinGang", { gang, kid: "cal" });
    expect(pairs(game)).toEqual(["ada,ben", "ada,cal", "ben,cal"]);
    expect(game.refusal("joinGang", { gang, kid: "cal" })).toBe("cal alreadyInGang");
    game.play("writeBond", { gang, bond: game.gang.bonds[2]!.id, words: "Cousins" });
    game.play("leaveGang", { gang, kid: "ada" });
    expect(game.gang).toMatchObject({ members: ["ben", "cal"], bonds: [{ words: "Cousins" }] });
  });

  it("lets any member take off a kid who has been deleted", () => {
    const game = formed({ gang: { members: ["lost"] } }).as("ada", gang);
    game.play("leaveGang", { gang, kid: "lost" });
    expect(pairs(game)).toEqual(["ada,ben"]);
  });

  it("shares a tin that neither makes nor loses Bucks", () => {
    const game = formed({ ada: { bucks: 5 } });
    game.as("ada", gang).play("useTin", { gang, kid: "ada", by: 4 });
    expect(game.refusal("useTin", { gang, kid: "ada", by: 2 })).toBe("ada cannotPay least:2");
    game.as("ben", gang).play("useTin", { gang, kid: "ben", by: -3 });
    expect(game.refusal("useTin", { gang, kid: "ben", by: -2 })).toBe("gang cannotPay least:2");
    expect([game.ada.bucks, game.gang.tin, game.ben.bucks]).toEqual([1, 1, 3]);
    expect(game.asGm().refusal("useTin", { gang, kid: "cal", by: -1 })).toBe("cal notInGang");
  });

  it("passes gear through its stash as used as it was", () => {
    const game = formed({ ada: { perks: [perk({ limit: "day", usedOn: 1 })] } });
    game.as("ada", gang).play("givePerk", { kid: "ada", perk: "kite", friend: gang });
    game.as("ben", gang).play("givePerk", { kid: gang, perk: game.gang.perks[0]!.id, friend: "ben" });
    expect([game.ada.perks, game.gang.perks, game.ben.perks]).toMatchObject([[], [], [{ name: "Kite", usedOn: 1 }]]);
  });

  it("works on a project with each member's own downtime", () => {
    const handy = { dots: dots({ tinker: 1 }) };
    const game = formed({ ada: handy, ben: handy });
    game.play("addGangProject", { gang, name: "Raft", size: 4 });
    const work = { gang, project: game.gang.projects[0]!.id, action: "tinker" } as const;
    game.play("gangProject", { ...work, kid: "ada" }, [6]);
    expect(game.gang.projects[0]!.ticks).toBe(3);
    expect(game.play("gangProject", { ...work, kid: "ben" }, [4])).toContain("ben projectDone name:Raft");
    expect([game.gang.projects[0]!.ticks, game.ada.downtime, game.ben.downtime]).toEqual([4, ["project"], ["project"]]);
    expect(game.refusal("gangProject", { ...work, kid: "ada" })).toBe("projectDone");
    game.play("removeGangProject", { gang, project: work.project });
    expect(game.gang.projects).toEqual([]);
  });

  it("holds an NPC as a friend or a rival, never both", () => {
    const game = formed();
    for (const stance of ["friend", "rival"] as const) game.play("setTie", { gang, npc: "vex", stance });
    expect(game.gang.ties).toEqual([{ id: "vex", stance: "rival" }]);
    expect(game.refusal("setTie", { gang, npc: "nobody", stance: "friend" })).toBe("missing");
    game.play("setTie", { gang, npc: "vex" });
    expect(game.gang.ties).toEqual([]);
  });

  it("is closed to a player who does not share it, and gives no hold on another's kid", () => {
    const projects = [{ id: "raft", name: "Raft", size: 4, ticks: 0 }];
    const game = formed({ ben: { bucks: 5 }, gang: { tin: 5, projects, perks: [perk({})] } });
    const work = { gang, project: "raft", action: "tinker" } as const;
    game.as("ada", "cal");
    const outsider = [
      game.refusal("joinGang", { gang, kid: "cal" }),
      game.refusal("leaveGang", { gang, kid: "ada" }),
      game.refusal("useTin", { gang, kid: "ada", by: -1 }),
      game.refusal("writeBond", { gang, bond: game.gang.bonds[0]!.id, words: "Mine" }),
      game.refusal("addGangProject", { gang, name: "Fort", size: 4 }),
      game.refusal("removeGangProject", { gang, project: "raft" }),
      game.refusal("gangProject", { ...work, kid: "ada" }),
      game.refusal("setTie", { gang, npc: "vex", stance: "friend" }),
      game.refusal("givePerk", { kid: gang, perk: "kite", friend: "ada" }),
      game.refusal("correct", { actor: gang, track: "tin", value: 0 }),
    ];
    game.as("ada", gang);
    const member = [
      game.refusal("joinGang", { gang, kid: "cal" }),
      game.refusal("leaveGang", { gang, kid: "ben" }),
      game.refusal("useTin", { gang, kid: "ben", by: 5 }),
      game.refusal("gangProject", { ...work, kid: "ben" }),
    ];
    expect([...outsider, ...member].filter((refusal) => !refusal.includes("notYours"))).toEqual([]);
  });
});

describe("a full Growing up track", () => {
  const ada = { maturities: matured("tag") };
  function lean(game: Game, growing: number) {
    game.play("correct", { actor: "ada", track: "growing", value: growing });
    game.play("correct", { actor: "ada", track: "idle", value: 0 });
    return game.play("resist", { kid: "ada", attribute: "first", tags: [0] }).filter((told) => /friend:/.test(told));
  }

  it("strains one of the kid's own bonds, the least strained first", () => {
    const game = formed({ ada });
    game.play("joinGang", { gang, kid: "cal" });
    expect([lean(game, 4), lean(game, 5), lean(game, 5)]).toEqual([
      [],
      ["ada strained friend:ben"],
      ["ada strained friend:cal"],
    ]);
    expect(game.gang.bonds.map(({ strain }) => strain)).toEqual([1, 1, 0]);
  });

  it("parts two friends the third time, and no further", () => {
    const game = formed({ ada });
    expect([1, 2, 3, 4].map(() => lean(game, 5)).slice(2)).toEqual([["ada grownApart friend:ben"], []]);
    expect(game.gang.bonds[0]!.strain).toBe(3);
  });
});

describe("a gang's books", () => {
  const projects = ["den", "raft"].map((id, index) => ({ id, name: id, size: 4 + index, ticks: 0 }));
  const bonds = ["old", "new"].map((id) => ({ id, between: ["ada", "ben"], words: "", strain: 1 }));

  it("tell who joins, with a blank bond, and who leaves, once", () => {
    const game = new Game({ gang: { members: ["ben"] } });
    const ada = { gang: "gang", kid: "ada" };
    expect(game.play("joinGang", ada)).toEqual(["ada joinedGang gang:gang"]);
    expect(game.gang.bonds).toMatchObject([{ words: "", strain: 0 }]);
    expect(game.play("leaveGang", ada)).toEqual(["ada leftGang gang:gang"]);
    expect(game.refusal("leaveGang", ada)).toBe("ada notInGang");
  });

  it("let a member put in their last Buck, and take out the tin's", () => {
    const game = new Game({ ada: { bucks: 3 }, gang: { members: ["ada"], tin: 1 } });
    expect(game.play("useTin", { gang: "gang", kid: "ada", by: 3 })).toEqual(["ada tin by:3 gang:gang left:4"]);
    expect(game.play("useTin", { gang: "gang", kid: "ada", by: -4 })).toEqual(["ada tin by:-4 gang:gang left:0"]);
  });

  it("keep the other ties when one is removed", () => {
    const game = new Game({ gang: { ties: ["rook", "vex"].map((id) => ({ id, stance: "friend" })) } });
    game.play("setTie", { gang: "gang", npc: "rook" });
    expect(game.gang.ties).toEqual([{ id: "vex", stance: "friend" }]);
  });

  it.each([
    ["tin", "", 1_000_000, { tin: 1_000_000 }],
    ["project", "raft", 5, { projects: [{ ticks: 0 }, { ticks: 5 }] }],
    ["strain", "new", 3, { bonds: [{ strain: 1 }, { strain: 3 }] }],
  ])("can have their %s corrected, as far as it goes", (track, key, value, after) => {
    const game = new Game({ gang: { projects, bonds } }).as("gang");
    game.play("correct", { actor: "gang", track, key, value });
    expect(game.gang).toMatchObject(after);
    expect(game.refusal("correct", { actor: "gang", track, key, value: value + 1 })).toContain("tooHigh");
  });

  it.each(["project", "strain", "bucks"])("have no %s to correct under an unknown key", (track) => {
    const game = new Game({ gang: { projects, bonds } });
    expect(game.refusal("correct", { actor: "gang", track, key: "other", value: 1 })).toBe("badField field:track");
  });

  it("take no strain from a drifting kid who has no bond in them", () => {
    const drifting = (members: string[]) => {
      const others = [{ id: "theirs", between: ["ben", "cal"], words: "", strain: 0 }];
      const game = new Game({ ada: { growing: 5, maturities: matured("tag") }, gang: { members, bonds: others } });
      const { gang: before } = game;
      game.play("action", { kid: "ada", action: "hunt", tags: [0] });
      return [game.gang.bonds[0]!.strain, game.gang === before];
    };
    expect(drifting(["ben", "cal"])).toEqual([0, true]);
    expect(drifting(["ada", "ben", "cal"])[0]).toBe(0);
  });

  it("are missing for a gang that does not exist", () => {
    expect(new Game({ gang: {} }).refusal("setTie", { gang: "constructor", npc: "rook" })).toBe("missing");
  });
});
