// A clean walk means something only if its checks can fail. Each is shown a sound step here, and then a spoilt one.
import { expect, test } from "vitest";
import { answers } from "./checks/answers.ts";
import { books } from "./checks/books.ts";
import { consequences } from "./checks/consequences.ts";
import { handEdits } from "./checks/hand-edits.ts";
import { prices } from "./checks/prices.ts";
import { secrets } from "./checks/secrets.ts";
import { wording } from "./checks/wording.ts";
import { randomFrom } from "./random.ts";
import { receiptsBetween, updated } from "./saved.ts";

const who = "Actor.wren";
const BLANK = { controls: [], notices: [], stirred: true, recorded: false, marks: {}, raw: [], gone: [] };
const PRESS = {
  seat: "gm",
  type: "command",
  kind: "sheet",
  does: "",
  label: "",
  card: "",
  price: [],
  excuse: "",
  wrote: [],
};

const kid = (state = {}, items = []) => ({
  [who]: { name: "Wren", items, system: { state: { bucks: 5, idle: 0, midnight: 0, owed: 0, ...state } } },
});
const card = (id, events, undone = false) => ({
  [`ChatMessage.${id}`]: { _id: id, system: { receipts: [{ id, events, undone }] } },
});

/** The faults that a new check finds in these steps. Each names the documents that it changes, or deletes with null. */
function faultsIn(makeCheck, ...steps) {
  const check = makeCheck();
  let documents = kid();
  const read = () => {
    const there = Object.entries(documents).filter(([, data]) => data);
    return updated(new Map(), Object.fromEntries(there.map(([uuid, data]) => [uuid, JSON.stringify(data)])));
  };
  return steps.flatMap(({ saves, screen, errors = [], ...act }) => {
    const before = read();
    documents = { ...documents, ...saves };
    const after = read();
    const shown = { ...BLANK, ...screen };
    const screens = { gm: shown, player1: shown, player2: BLANK };
    return check({ act: { ...PRESS, ...act }, before, after, screens, errors, ...receiptsBetween(before, after) });
  });
}

test("a seed gives the same numbers every time, and another seed gives others", () => {
  const draw = (...words) => Array.from({ length: 5 }, randomFrom(...words));
  expect(draw("1", 2)).toEqual(draw("1", 2));
  expect(new Set([...draw("1", 2), ...draw("1", 3), ...draw("2", 2)]).size).toBe(15);
});

test("a control that does nothing must say why, and one that says why must do nothing", () => {
  expect(faultsIn(answers, { saves: kid({ idle: 1 }) }, { screen: { notices: [{ text: "No." }] } })).toEqual([]);
  expect(faultsIn(answers, {})).toEqual(["it did nothing, and did not say why"]);
  expect(faultsIn(answers, { type: "button", screen: { stirred: false } })).toHaveLength(1);
  expect(faultsIn(answers, { type: "dialog", screen: { controls: [PRESS] } })).toHaveLength(1);
  expect(faultsIn(answers, { excuse: "No.", saves: kid({ idle: 1 }) })).toHaveLength(1);
});

test("the price shown is on the receipt, once", () => {
  const paid = (money) => ({ type: "paid", who, money });
  const buying = (...events) => faultsIn(prices, { price: ["2 Bucks paid"], saves: card("a", events) });
  expect(buying(paid(2))).toEqual([]);
  expect(buying()).toEqual([expect.stringContaining("showed paid 2")]);
  expect(buying(paid(2), paid(2))).toContainEqual(expect.stringContaining("charged paid 2"));
  expect(buying(paid(2), { type: "cost", who, hours: 1 })).toEqual([expect.stringContaining("charged cost 1")]);
});

test("money and gear move only as a receipt says, and an undo moves them back", () => {
  const events = [{ type: "paid", who, money: 2 }];
  const paying = { saves: { ...kid({ bucks: 3 }), ...card("a", events) } };
  const undoing = (bucks) => ({ does: "undo", saves: { ...kid({ bucks }), ...card("a", events, true) } });
  expect(faultsIn(books, paying, undoing(5))).toEqual([]);
  expect(faultsIn(books, paying, undoing(3))).toEqual(["Wren's money moved by 0, and should have by 2"]);
  expect(faultsIn(books, { saves: { ...paying.saves, ...kid({ bucks: 1 }) } })).toHaveLength(1);
  expect(faultsIn(books, { saves: kid({}, [{}]) })).toEqual(["Wren's gear moved by 1, and should have by 0"]);
});

test("resisting settles the consequence, before or after it is given, and an undone roll leaves none", () => {
  const rolled = [{ type: "action", who }];
  const roll = { saves: card("roll", rolled) };
  const waits = kid({ consequences: [{ id: "harm" }] });
  const give = (state) => ({ card: "roll", saves: { ...state, ...card("harm", [{ type: "looms", who }]) } });
  const resist = (state) => ({
    does: "resist",
    card: "roll",
    saves: { ...state, ...card("b", [{ type: "resist", who }]) },
  });
  expect(faultsIn(consequences, roll, give(waits), resist(kid()))).toEqual([]);
  expect(faultsIn(consequences, roll, resist(kid()), give(kid()))).toEqual([]);
  expect(faultsIn(consequences, roll, give(waits), resist(waits))).toEqual([
    "Wren: resist left the consequence waiting",
  ]);
  expect(faultsIn(consequences, roll, resist(kid()), give(waits))).toHaveLength(1);
  expect(faultsIn(consequences, roll, give(waits), { saves: card("roll", rolled, true) })).toHaveLength(1);
});

test("a hand edit is saved, and goes only with a control that removes it", () => {
  const writing = { type: "editor", wrote: ["mk1a"], saves: { "Item.yard": { name: "Yard mk1a" } } };
  const losing = (does) => ({ does, saves: { "Item.yard": null } });
  expect(faultsIn(handEdits, writing, losing("removeRow"))).toEqual([]);
  expect(faultsIn(handEdits, writing, losing("undo"))).toEqual([expect.stringContaining("is gone: mk1a")]);
  expect(faultsIn(handEdits, { ...writing, saves: {} })).toEqual([expect.stringContaining("not saved")]);
});

test.each([
  ["a place's notes", { type: "location", system: { notes: "mk1a" } }, undefined],
  ["a secret section", { system: { description: '<section class="secret">mk1a</section>' } }, undefined],
  ["a secret event", { pins: [{ text: "mk1a", secret: true }] }, { pins: [{ text: "mk1a", secret: false }] }],
  ["a hidden clock", { clocks: [{ name: "mk1a", hidden: true }] }, { clocks: [{ name: "mk1a", hidden: false }] }],
  [
    "an unknown place",
    { type: "location", name: "mk1a" },
    { type: "location", name: "mk1a", ownership: { default: 1 } },
  ],
])("%s may not reach a player, until the GM opens it", (_what, hidden, opened) => {
  const hiding = { saves: { "Item.a": hidden } };
  const showing = (saves) => ({ saves, screen: { marks: { mk1a: "a card" } } });
  expect(faultsIn(secrets, hiding, showing({ "Item.copy": { name: "mk1a" } }))).toHaveLength(1);
  expect(faultsIn(secrets, hiding, opened ? showing({ "Item.a": opened }) : {})).toEqual([]);
});

test('errors, raw keys and a false "(deleted)" are faults', () => {
  const gone = [{ text: "(deleted)", where: "a window", card: "" }];
  expect(faultsIn(wording, { screen: { gone }, saves: { [who]: null } })).toEqual([]);
  expect(faultsIn(wording, { screen: { gone } })).toHaveLength(1);
  expect(faultsIn(wording, { screen: { raw: [{ text: "IDLE.Do.roll", where: "a card" }] } })).toHaveLength(1);
  expect(faultsIn(wording, { errors: ["TypeError"] })).toEqual(["an error: TypeError"]);
});
