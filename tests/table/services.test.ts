// Small parts of Foundry that dnd5e and Dragonbane showed the table to lack, or to have had wrong.
import { describe, expect, it } from "vitest";
import { runInContext } from "node:vm";
import { offerStandIns } from "../../tools/practice-table/stand-ins/index.ts";
import { table } from "./support/headless.ts";

const { gm, kid } = await table();

describe("a system", () => {
  it("may replace the class of game.actors, and the whole list of roll classes", async () => {
    const more = `Hooks.once("init", () => {
      CONFIG.Actor.collection = class extends foundry.documents.collections.Actors {
        get eldest() { return this.contents[0]; }
      };
      CONFIG.Dice.rolls = [class Fancy extends Roll {}];
    })`;
    const { gm: own, player } = await table({ more });
    await own.Roll.create("1d6").toMessage();
    expect(player.game.actors.eldest.name).toBe("Wren");
    expect(player.game.messages.contents[0].rolls[0].constructor.name).toBe("Fancy");
  });

  it("may give null to an optional field, but not to a required one", () => {
    const { NumberField, SchemaField } = gm.foundry.data.fields;
    const optional = new NumberField({ required: false, nullable: false });
    const required = new NumberField({ required: true, nullable: false, initial: 1 });
    const schema = new SchemaField({ optional, required });
    expect(schema.faults(schema.clean({ optional: null, required: null }), "")).toEqual(["required: may not be null"]);
  });

  it("may ask one field whether a value is valid", () => {
    const field = new gm.foundry.data.fields.NumberField({ required: true, nullable: false });
    expect([field.validate(3), field.validate(null).message]).toEqual([
      undefined,
      expect.stringMatching(/not be null/),
    ]);
  });

  it("finds an item again by its short uuid", async () => {
    const [item] = await kid.createEmbeddedDocuments("Item", [{ name: "Torch", type: "gear" }]);
    expect(item.getRelativeUUID(kid)).toBe(`.Item.${item.id}`);
    expect(gm.fromUuidSync(item.getRelativeUUID(kid), { relative: kid })).toBe(item);
  });
});

it.each([
  [`"Thieves' Café - Tools".slugify({ strict: true })`, "thieves-cafe-tools"],
  [`"a long REST".titleCase()`, "A Long Rest"],
  [`[(7.26).toNearest(0.1), (7).toNearest(5, "ceil"), (2).signedString(), (7).paddedString(2)]`, [7.3, 10, "+2", "07"]],
  [`Array.fromRange(4, 1).partition((n) => n > 3)`, [[1, 2, 3], [4]]],
  [`{ const list = [1, 0, 3]; [list.findSplice((n) => n > 2), list.filterJoin("+"), list.length] }`, [3, "1", 2]],
  [
    `[{}, [], new Set(), null, "", game.user].map(foundry.utils.getType).join()`,
    "Object,Array,Set,null,string,Unknown",
  ],
  [`foundry.utils.getDefiningClass(game.user, "isGM") === User`, true],
  [`{ const rest = { "a.hp": 9 }; foundry.utils.mergeObject(rest, { "a.ex": 0 }); rest }`, { a: { hp: 9, ex: 0 } }],
  [`foundry.utils.getProperty({}, null)`, undefined],
  [`foundry.utils.cleanHTML('<input name="a" checked onchange="go()">')`, '<input name="a" checked>'],
])("%s", (code, expected) => {
  expect(runInContext(code, gm)).toEqual(expected);
});

describe("stand-ins", () => {
  const offered = (id, generation = 13) => {
    const global = {};
    offerStandIns(global, { manifest: { id } }, generation);
    return global;
  };

  it("are offered only to the package that needs them", () => {
    expect(offered("idle-hours").foundry).toBeUndefined();
    expect(() => gm.foundry.canvas).toThrow("does not offer foundry.canvas");
  });

  it("can be extended but not made, and any other name still throws", () => {
    const { placeables } = offered("dnd5e").foundry.canvas;
    expect(() => new (class Mine extends placeables.Token {})()).toThrow("only a stand-in for Token, which Mine needs");
    expect(() => placeables.Wall).toThrow("does not offer foundry.canvas.placeables.Wall");
  });

  it("read as undefined where the version is known to lack a name", () => {
    expect(offered("dnd5e", 13).CONST.ACTIVE_EFFECT_SHOW_ICON).toBeUndefined();
    expect(() => offered("dnd5e", 14).CONST.ACTIVE_EFFECT_SHOW_ICON).toThrow("does not offer");
  });
});
