// The world that every test starts in, and ways to play in it, all through the public API and Foundry's documents.
import { expect, test } from "vitest";
import { host } from "./host.ts";

const idOf = (name) => name.padEnd(16, "0");
/** Ann plays the kids Wren and Pip and the hero Brand. Ben plays the kid Moss. Nobody plays the NPC Rook. */
export const [WREN, PIP, MOSS, BRAND, ROOK] = ["Wren", "Pip", "Moss", "Brand", "Rook"].map((id) => `Actor.${idOf(id)}`);
export const [LIDO, INN, BANK] = ["Lido", "Inn", "Bank"].map((id) => `Item.${idOf(id)}`);

// As the release saved them.
const PLACES = {
  Lido: {
    closedDays: [6],
    entries: [
      { id: "gate", from: "morning", to: "evening", text: "The gate is chained.", test: "Climb", modifier: -2 },
      { id: "goose", from: "morning", to: "morning", text: "A goose.", chance: 3 },
      { id: "till", from: "morning", to: "night", amountName: "Till", amount: "2d6 x 10" },
      { id: "shut", from: "night", to: "night", closed: true },
    ],
  },
  Inn: { eatery: { on: true, price: 2 }, lodging: { on: true, price: 5, minClass: 0, maxClass: 8 } },
  Bank: { closedDays: [6], lender: { on: true, tiers: [{ upToClass: 5, min: 2, max: 50, interest: 20 }] } },
};

/** The events of these types are these, in this order. A later release may add fields, and events of other types. */
export function expectEvents(events, expected) {
  const types = new Set(expected.map(({ type }) => type));
  expect(events.filter(({ type }) => types.has(type))).toMatchObject(expected);
}

export const codeOf = (result) => (result.ok ? "ok" : result.refusal.code);

/** With `alone`, no player joins, which is much quicker, and the GM stands in for Ann and Ben. */
export async function openWorld({ alone = false, byDocument = false, generation = 13 } = {}) {
  const seat = host({ generation, saved: true });
  const gm = await seat("gm");
  const [ann, ben] = alone ? [gm, gm] : [await seat("player1"), await seat("player2")];
  const actor = (name, type, owner?) => {
    const ownership = { default: 2, ...(owner && { [owner.game.user.id]: 3 }) };
    return { _id: idOf(name), name, type, ownership };
  };
  const kids = [actor("Wren", "kid", ann), actor("Pip", "kid", ann), actor("Moss", "kid", ben)];
  const actors = [...kids, actor("Brand", "hero", ann), actor("Rook", "npc")];
  const places = Object.entries(PLACES).map(([name, system]) => ({ ...actor(name, "location"), system }));
  await gm.settled(gm.global.Actor.createDocuments(actors, { keepId: true }));
  await gm.settled(gm.global.Item.createDocuments(structuredClone(places), { keepId: true }));

  function named(user, value) {
    if (Array.isArray(value)) return value.map((each) => named(user, each));
    if (typeof value === "object" && value) {
      return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, named(user, each)]));
    }
    return (byDocument && /^(Actor|Item)\./.test(value) && user.global.fromUuidSync(value)) || value;
  }

  function send(user, type, fields = {}, { dice = [], ...manner } = {}) {
    user.load(dice);
    return user.settled(user.api.commands[type](named(user, fields), manner));
  }

  /** `api.state()`, with each kid and hero also under its own uuid. */
  function state() {
    const now = gm.api.state();
    return { ...now, ...now.kids, ...now.heroes };
  }

  /** Plays a command that must be accepted, checks its `events` and the `state` after it, and gives its id. */
  async function play(user, type, fields = {}, { dice, events = [], state: after = {} } = {}) {
    const result = await send(user, type, fields, { dice });
    expect(result.refusal, type).toBeUndefined();
    expect(result).toMatchObject({ ok: true, id: expect.any(String) });
    expectEvents(result.events, events);
    expect(state()).toMatchObject(after);
    return result.id;
  }

  async function refused(user, type, fields, refusal) {
    const before = state();
    expect(await send(user, type, fields, { quiet: true }), type).toMatchObject({ ok: false, refusal });
    expect(state()).toEqual(before);
  }

  /** Sets the scene, as the GM. */
  const given = (type, fields?, dice?) => play(gm, type, fields, { dice });

  return {
    gm,
    ann,
    ben,
    send,
    state,
    play,
    refused,
    given,
    set: (uuid, track, value, key?) => given("correct", { actor: uuid, track, value, key }),
    start: (more = {}) => given("start", { name: "Summer", members: [WREN, MOSS, BRAND], ...more }),
    setting: (key, value) => gm.settled(gm.game.settings.set("idle-hours", key, value)),

    /** Gives Wren these Maturities. */
    async grow(...maturities) {
      for (const maturity of maturities) {
        const clock = [4, 6, 6, 8][state()[WREN].maturities.length];
        await given("correct", { actor: WREN, track: "cares", value: clock });
        await given("mature", { kid: WREN, ...maturity });
      }
    },

    /** Has a kid stay out, with every Idle Hour and this many Midnight Hours marked. */
    async keepLate(kid, hours) {
      await given("charge", { kid, hours: gm.api.rules.idleLeft(state()[kid]) + hours });
      await given("answerCall", { kid, answer: "stay" });
    },

    /** A command for Ann's character: Ben may not play it, and Ann does. */
    async byOwner(type, fields, expected?) {
      if (!alone) await refused(ben, type, fields, { code: "notYours" });
      return play(ann, type, fields, expected);
    },

    /** Ann may not play it, and the GM does. */
    async byGm(type, fields?, expected?) {
      if (!alone) await refused(ann, type, fields, { code: "gmOnly" });
      return play(gm, type, fields, expected);
    },
  };
}

/** Runs twice: with players, who name things by document, on version 13; and by the GM alone, by uuid, on 14. */
export function bothWays(name, body: (world: Awaited<ReturnType<typeof openWorld>>) => Promise<unknown>) {
  test(`${name}, by document`, async () => await body(await openWorld({ byDocument: true })));
  test(`${name}, by uuid`, async () => await body(await openWorld({ alone: true, generation: 14 })));
}
