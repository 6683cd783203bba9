// Ways to play in the module, which is built and run by tests/module/support.ts.
import { expect } from "vitest";
import { guestIn } from "../../../module/support.ts";
import { expectEvents } from "../../support/world.ts";
import { PLACES_TEXT } from "./world.ts";

/** A world of that host with one character, Ansa, and one place, The Ferry Steps. */
export async function openGuest(host, character, options = {}) {
  const world = await guestIn(host, options);
  const { gm } = world;
  const actor = await gm.make({ ownership: { default: 3 }, ...character });
  const { places, npcs } = await gm.settled(gm.api.importPlaces(PLACES_TEXT));

  /** Plays a command that must be accepted, checks its `events` and the `state` after it, and gives its id. */
  async function play(type, fields = {}, { by = gm, events = [], state = {} } = {}) {
    const result = await by.send(type, fields);
    expect(result.refusal, type).toBeUndefined();
    expectEvents(result.events, events);
    expect(gm.api.state(), type).toMatchObject(state);
    return result.id;
  }

  return {
    ...world,
    actor,
    place: places[0],
    person: gm.global.fromUuidSync(npcs[0]),
    play,
    start: (more = {}) => play("start", { name: "Voyage", members: [actor], ...more }),
    async scenes(...kinds) {
      for (const kind of kinds) await play("scene", { kind });
    },
    account: () => gm.api.state().accounts.find(({ id }) => id === actor.uuid),
  };
}

/** Follows `open` only until it draws a window, and gives that window's title. */
export function titleOf({ api, global }, name, about?) {
  // A window measures the screen before it is drawn.
  global.getComputedStyle = () => ({ fontSize: "16px" });
  return new Promise((resolve, reject) => {
    global.foundry.applications.api.ApplicationV2.prototype.render = function () {
      resolve(this.title);
      return new Promise(() => {});
    };
    api.open(name, about).then(() => resolve(undefined), reject);
  });
}
