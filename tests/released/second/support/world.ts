// What these tests add to the first release's world.
import { openWorld } from "../../support/world.ts";

export const GANG = "Actor.Gang000000000000";

/** The usual world, with an empty gang that Ann owns and Ben may only look at. */
export async function worldWithGang(options = {}) {
  const world = await openWorld({ byDocument: true, ...options });
  const { ann, gm } = world;
  const data = { _id: "Gang000000000000", name: "The Limpets", type: "gang" };
  const gang = await gm.settled(gm.global.Actor.create(data, { keepId: true }));
  await gm.settled(gang.update({ ownership: { default: 2, [ann.game.user.id]: 3 } }));
  return world;
}

/** Places as the GM's guide writes them. The table is not in the world, which is worth a remark. */
export const PLACES_TEXT = `The Ferry Steps
Meals 2 gp; rooms 3 gp a night; lends 10-80 gp at 25% interest to Social Class 3 or less.
Morning-Afternoon: Hob Tallow, pawnbroker, Skill 5, Stamina 8, Knives 1; wants his oar back.
Evening: Roll on the Passengers table.`;
