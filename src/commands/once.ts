import type { HistoryEntry } from "../data/chat/history";
import { partsOfFeatures } from "../installed";
import { cardsPlayedOnce } from "./cards";
import type { History } from "./history";
import { senderOf } from "./read";
import { type AnyCommand, subjectOf } from "./request";
import { writePath } from "./write-path";

/**
 * Whether a `once` key is spent. Anyone can name any key, so an earlier use counts only if its sender had a say in
 * this command too: they are the same user, a GM, or an owner of a character that it names. `pending` are the
 * commands that have been decided, and are not yet in the history.
 */
export function isKeySpent(
  history: History,
  { once, command }: { once: string; command: AnyCommand },
  user: User.Implementation,
  pending: readonly HistoryEntry[],
): boolean {
  const earlier = [...pending, ...history.standing()];
  const hadASay = (other: User.Implementation | null | undefined): boolean =>
    !!other && (other === user || other.isGM || senderOf(other).owns(subjectOf(command)));
  const isContested = partsOfFeatures("isContested").some((test) => test(command));
  const isRace = ({ type }: HistoryEntry): boolean => isContested && type === command.type;
  if (earlier.some((entry) => entry.once === once && (isRace(entry) || hadASay(game.users.get(entry.sender)))))
    return true;
  // Only its card remembers a command that was played with no GM, or that is older than the history.
  return cardsPlayedOnce(once).some((card) => hadASay(card.author) && !history.entryWith(card.id ?? ""));
}

export function isSpent(once: string, command: AnyCommand, user: User.Implementation): boolean {
  return isKeySpent(writePath().history, { once, command }, user, []);
}
