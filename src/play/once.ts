import { entryWith, standing } from "./ledger";
import { type Request, subjectOf } from "./order";
import { cardsPlayedOnce } from "./post";
import { senderOf } from "./read";

/**
 * Whether a `once` key is spent. Anyone can name any key, so an earlier use counts only if its sender had a say in
 * this command too: they are the same user, a GM, or an owner of its character. Any friend has a say in protecting.
 */
export function isSpent(once: string, request: Request, user: User.Implementation): boolean {
  const hadASay = (earlier: User.Implementation | null | undefined): boolean =>
    !!earlier && (earlier === user || earlier.isGM || senderOf(earlier).owns(subjectOf(request)));
  const inLedger = [...standing()].some(
    ({ once: key, sender, type }) =>
      key === once && (hadASay(game.users.get(sender)) || (type === "protect" && request.type === "protect")),
  );
  // Only its card remembers a command that was played with no GM, or that is older than the ledger.
  return inLedger || cardsPlayedOnce(once).some((card) => hadASay(card.author) && !entryWith(card.id ?? ""));
}
