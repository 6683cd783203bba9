// Who plays whom.
import { readState } from "../../commands/read";
import { runningStack } from "../../data/day-stack/model";
import { type PreparedModel, runningSource } from "../../data/day-stack/prepared";
import { actorAt, actorsWhere, hasPlayerOwner, isNpc } from "../../data/shared/lookup";
import { PACKAGE } from "../../data/shared/package";
import { queue } from "../../data/shared/queue";
import { inform, t } from "../../i18n/translate";
import type { State } from "../../rules/core/state";
import { isCandidate, memberViewOf } from "../day-stack/member-views";

type Player = User.Implementation;

export function partyOf(prepared: PreparedModel | undefined): Actor.Implementation[] {
  return prepared?.party.flatMap((uuid) => actorAt(uuid) ?? []) ?? [];
}

export function players(): Player[] {
  return game.users.players.filter((player) => player.hasRole("PLAYER"));
}

/** Their assigned character, or else all that were given to them. */
export function charactersOf(player: Player, state: State = readState()): Actor.Implementation[] {
  const isPlayable = (actor: Actor.Implementation): boolean => !isNpc(actor) && isCandidate(state, actor.uuid);
  if (player.character && isPlayable(player.character)) return [player.character];
  return actorsWhere(hasPlayerOwner).filter(
    (actor) => actor.ownership[player.id ?? ""] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER && isPlayable(actor),
  );
}

export function playedBy(player: Player): Actor.Implementation | undefined {
  return charactersOf(player)[0];
}

/** The running adventure's gangs that a character is in. No player owns one that came from a file. */
function gangsWith({ uuid: who }: Actor.Implementation): Actor.Implementation[] {
  const state = readState();
  const gangs = memberViewOf(state, who)?.groupsOf?.(state, who) ?? [];
  const listed = runningSource()?.extras.filter((uuid) => gangs.includes(uuid)) ?? [];
  return listed.flatMap((uuid) => actorAt(uuid) ?? []);
}

/** Makes the player the owner of the character and of their gangs, and assigns them the character. */
export async function seatPlayer(player: Player, actor: Actor.Implementation): Promise<void> {
  for (const given of [actor, ...gangsWith(actor)])
    await given.update({ ownership: { [player.id ?? ""]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
  await player.update({ character: actor.id, flags: { [PACKAGE]: { seated: true } } });
}

/** Two players may arrive at once, and must not be given the same character. */
const inTurn = queue();

/** Gives each of these players one of the cast: the one that they own, or else one that nobody does. Returns a notice of each. */
export function assignCharacters(cast: readonly Actor.Implementation[], among: () => Player[]): Promise<string[]> {
  const turn = async (): Promise<string[]> => {
    const spare = cast.filter(({ hasPlayerOwner }) => !hasPlayerOwner);
    const seats = among().flatMap((player) => {
      const actor = cast.find((each) => each.testUserPermission(player, "OWNER")) ?? spare.shift();
      return actor && player.character !== actor ? [{ player, actor }] : [];
    });
    await Promise.all(seats.map(({ player, actor }) => seatPlayer(player, actor)));
    return seats.map(({ player, actor }) => t("IDLE.Welcome.seated", { user: player.name, who: actor.name }));
  };
  return inTurn(turn);
}

/** A new world has no players yet. Each who comes later gets one of the running adventure's ready characters, but only once. */
export async function seatLatecomers(): Promise<void> {
  const stack = runningStack()?.stack;
  if (!stack || !game.user.isActiveGM) return;
  const cast = partyOf(runningSource()).filter(({ uuid }) => stack.members.some(({ id }) => id === uuid));
  const waiting = (): Player[] => players().filter((player) => !playedBy(player) && !player.getFlag(PACKAGE, "seated"));
  for (const notice of await assignCharacters(cast, waiting)) inform(notice);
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
