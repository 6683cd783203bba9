import { characterAt } from "../../data/character/store";
import { runningStack } from "../../data/day-stack/model";
import { kidAt } from "../../data/kid/model";
import { actorAt } from "../../data/shared/lookup";
import { PACKAGE } from "../../data/shared/package";
import { inform, t } from "../../i18n/translate";
import type { FieldsOf } from "../../rules/core/rulebook";

// Who plays whom.

type Player = User.Implementation;

/** How to start a loaded sample, which is kept on its folder of places. The rules check what it says. */
export function startOf(folder: string): FieldsOf<"start"> {
  const kept: unknown = foundry.utils.getProperty(game.folders.get(folder) ?? {}, `flags.${PACKAGE}.start`);
  return Object.assign({ name: "" }, kept, { folder });
}

export function castOf(folder: string): Actor.Implementation[] {
  return startOf(folder).members?.flatMap((uuid) => actorAt(uuid) ?? []) ?? [];
}

export function players(): Player[] {
  return game.users.players.filter((player) => player.hasRole("PLAYER"));
}

/** Their assigned character, or else one that was given to them. */
export function playedBy(player: Player): Actor.Implementation | undefined {
  const given = game.actors.filter(
    ({ ownership }) => ownership[player.id ?? ""] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER,
  );
  return [...(player.character ? [player.character] : []), ...given].find(
    ({ type, uuid }) => type !== "npc" && characterAt(uuid) && !kidAt(uuid)?.state.retired,
  );
}

export async function seat(player: Player, actor: Actor.Implementation): Promise<void> {
  await actor.update({ ownership: { [player.id ?? ""]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
  await player.update({ character: actor.id, flags: { [PACKAGE]: { seated: true } } });
}

let seating: Promise<unknown> = Promise.resolve();

/** Gives each of these players one of the cast: the one that they own, or else one that nobody does. */
export function handOut(cast: readonly Actor.Implementation[], among: () => Player[]): Promise<string[]> {
  const turn = async (): Promise<string[]> => {
    const spare = cast.filter(({ hasPlayerOwner }) => !hasPlayerOwner);
    const seats = among().flatMap((player) => {
      const actor = cast.find((each) => each.testUserPermission(player, "OWNER")) ?? spare.shift();
      return actor && player.character !== actor ? [{ player, actor }] : [];
    });
    await Promise.all(seats.map(({ player, actor }) => seat(player, actor)));
    return seats.map(({ player, actor }) => t("IDLE.Welcome.seated", { user: player.name, who: actor.name }));
  };
  const result = seating.then(turn, turn);
  seating = result;
  return result;
}

/** A new world has no players yet. Each who comes later gets one of the running sample's cast, but only once. */
export async function seatLatecomers(): Promise<void> {
  const stack = runningStack()?.stack;
  if (!stack || !game.user.isActiveGM) return;
  const cast = castOf(stack.folder).filter(({ uuid }) => stack.members.some(({ id }) => id === uuid));
  const waiting = (): Player[] => players().filter((player) => !playedBy(player) && !player.getFlag(PACKAGE, "seated"));
  for (const notice of await handOut(cast, waiting)) inform(notice);
}

export function watchSeats(): void {
  for (const hook of ["createUser", "userConnected"] as const) Hooks.on(hook, () => void seatLatecomers());
  Hooks.on("updateUser", ({ isSelf, character }, changes, _options, userId) => {
    if (isSelf && character && "character" in changes && userId !== game.user.id) {
      inform(t("IDLE.Welcome.youPlay", { who: character.name }));
    }
  });
  void seatLatecomers();
}
