// Adventures' files, through the system's real entry point and with its compendiums.
import { expect, it } from "vitest";
import { builtPacks, host } from "../released/support/host.ts";

const packs = await builtPacks();
const adventureIn = ({ game }) => game.items.find(({ type }) => type === "adventure");

it.each(["summer", "city"])("the %s sample's file has its actors whole, and is the same after play", async (sample) => {
  const seat = host({ packs });
  const [gm, ann] = [await seat("gm"), await seat("player1")];
  await gm.settled(gm.api.loadSample(sample));
  const exported = async () => JSON.parse(await gm.settled(gm.api.exportAdventure(adventureIn(gm))));
  const before = await exported();
  const saved = JSON.parse(JSON.stringify(gm.game.actors));
  const sheets = (actors) =>
    Object.fromEntries(actors.map(({ name, system, items }) => [name, [{ epilogue: "", ...system }, items.length]]));
  expect(sheets(before.actors)).toEqual(sheets(saved));

  const hers = ann.game.user.character;
  await ann.settled(hers.update({ "system.notes": "<p>My diary</p>" }));
  const money = { actor: hers.uuid, track: hers.type === "kid" ? "bucks" : "gold", by: 7 };
  const played = [await ann.settled(ann.api.commands.correct(money))];
  for (const type of ["scene", "scene", "end"]) played.push(await gm.settled(gm.api.commands[type]({})));
  expect(played.map(({ refusal }) => refusal)).toEqual(played.map(() => undefined));
  expect(await exported()).toEqual(before);
});

it("an imported gang becomes a player's along with the ready kid who is in it", async () => {
  const seat = host();
  const [gm, ann] = [await seat("gm"), await seat("player1")];
  const [kid, ours, rivals] = ["wren000000000000", "gulls00000000000", "rivals0000000000"];
  const actors = [
    { _id: kid, type: "kid", name: "Wren" },
    { _id: ours, type: "gang", name: "The Gulls", system: { state: { members: [`Actor.${kid}`] } } },
    { _id: rivals, type: "gang", name: "The Rivals" },
  ];
  const system = { party: [`Actor.${kid}`], extras: [`Actor.${ours}`, `Actor.${rivals}`] };
  const items = [{ _id: "adventure0000000", type: "adventure", name: "Geese", system }];
  const file = JSON.stringify({ kind: "day-stack-adventure", format: 2, name: "Geese", actors, items });
  const owned = () => [...ann.game.actors].filter(({ isOwner }) => isOwner).map(({ name }) => name);

  const { uuid: adventure } = await gm.settled(gm.api.importAdventure(file));
  expect(owned()).toEqual([]);
  await gm.settled(gm.api.open("startPrepared", { adventure }));
  expect(owned()).toEqual(["Wren", "The Gulls"]);
});
