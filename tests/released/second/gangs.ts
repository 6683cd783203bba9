import { expect, test } from "vitest";
import { PIP, ROOK, WREN } from "../support/world.ts";
import { GANG, worldWithGang } from "./support/world.ts";

const [gang, kid] = [GANG, WREN];
const leaves = (after, wren = {}) => ({ state: { gangs: { [gang]: after }, [kid]: wren } });

test.each([
  ["by document", {}],
  ["by uuid", { byDocument: false, alone: true, generation: 14 }],
])("every command and track of a gang, %s", async (_name, options) => {
  const { byOwner, set, state } = await worldWithGang(options);
  expect(state()).toMatchObject(leaves({ members: [], tin: 0, perks: [], projects: [], ties: [], bonds: [] }).state);

  await byOwner("joinGang", { gang, kid }, leaves({ members: [WREN], bonds: [] }));
  const bonds = [{ id: expect.any(String), between: [WREN, PIP], words: "", strain: 0 }];
  await byOwner("joinGang", { gang, kid: PIP }, leaves({ members: [WREN, PIP], bonds }));
  const bond = state().gangs[gang].bonds[0].id;
  await byOwner("writeBond", { gang, bond, words: "Cousins" }, leaves({ bonds: [{ words: "Cousins" }] }));
  await byOwner("writeBond", { gang, bond }, leaves({ bonds: [{ words: "" }] }));
  await byOwner("correct", { actor: gang, track: "strain", key: bond, value: 2 }, leaves({ bonds: [{ strain: 2 }] }));

  await set(kid, "bucks", 5);
  await byOwner("useTin", { gang, kid, by: 4 }, leaves({ tin: 4 }, { bucks: 1 }));
  await byOwner("useTin", { gang, kid, by: -3 }, leaves({ tin: 1 }, { bucks: 4 }));
  await byOwner("correct", { actor: gang, track: "tin", value: 9 }, leaves({ tin: 9 }));

  const project = await byOwner("addGangProject", { gang, name: "Raft", size: 8 });
  expect(state().gangs[gang].projects).toMatchObject([{ id: project, name: "Raft", size: 8, ticks: 0 }]);
  const worked = { dice: [6], events: [{ type: "project", who: kid, roll: { size: 1 } }] };
  const effort = { gang, project, kid, action: "tinker", bonus: 1 };
  await byOwner("gangProject", effort, { ...worked, ...leaves({ projects: [{ ticks: 3 }] }) });
  const moved = { actor: gang, track: "project", key: project, by: 2 };
  await byOwner("correct", moved, leaves({ projects: [{ ticks: 5 }] }));
  await byOwner("removeGangProject", { gang, project }, leaves({ projects: [] }));

  for (const stance of ["friend", "rival"]) {
    await byOwner("setTie", { gang, npc: ROOK, stance }, leaves({ ties: [{ id: ROOK, stance }] }));
  }
  await byOwner("setTie", { gang, npc: ROOK }, leaves({ ties: [] }));
  await byOwner("leaveGang", { gang, kid: PIP }, leaves({ members: [WREN], bonds: [] }));
});
