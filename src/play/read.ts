import { HeroModel } from "../data/hero";
import { KidModel } from "../data/kid";
import { LocationModel } from "../data/location";
import { actorAt, runningStack } from "../data/lookup";
import { readOptions } from "../data/settings";
import type { Sender, State } from "../rules/state";

/** The world as the rules see it. It copies nothing. Name an unlinked token's actor in `also` to include it. */
export function readState(also: readonly unknown[] = []): State {
  const running = runningStack();
  const state: State = { options: readOptions(), kids: {}, heroes: {}, places: {}, adventure: null };
  if (running) {
    const { stack, plan, clocks, pins, kept } = running;
    state.adventure = { stack, plan, clocks, pins, kept };
  }
  const named = [...also, ...(running?.stack.members.map(({ id }) => id) ?? [])];
  const tokens = named.flatMap((uuid) => (typeof uuid === "string" && actorAt(uuid)) || []);
  for (const { uuid, system } of [...game.actors, ...tokens]) {
    if (system instanceof KidModel) state.kids[uuid] = system.state;
    if (system instanceof HeroModel) state.heroes[uuid] = system.state;
  }
  for (const { uuid, system } of game.items) {
    if (system instanceof LocationModel) state.places[uuid] = system.place;
  }
  return state;
}

export function senderOf(user: User.Implementation = game.user): Sender {
  return { gm: user.isGM, owns: (uuid) => actorAt(uuid)?.testUserPermission(user, "OWNER") ?? false };
}
