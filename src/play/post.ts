import { CardModel, type Receipt } from "../data/card";
import { type Mode, modeOption } from "../data/generation";
import { actorAt } from "../data/lookup";
import { SYSTEM } from "../data/system";
import type { Entry } from "./ledger";
import { marked } from "./marks";
import { isPublic, publicNames } from "./names";
import type { Failure, Order } from "./order";
import { summaryOf } from "./summary";
import { explain, inert, list, t } from "./words";

type Card = NonNullable<Entry["card"]>;

export function gmIds(): string[] {
  return game.users.filter((user) => user.isGM).map(({ id }) => id);
}

/** The GM posts a player's card for them, so "self" must mean the sender, not whoever is posting. */
function audience(mode: Mode, sender: string): { whisper: string[]; blind: boolean } {
  const whisper = { public: [], gm: gmIds(), blind: gmIds(), self: [sender] }[mode];
  return { whisper, blind: mode === "blind" };
}

/** What the log and its export show without this system. */
function contentOf(receipts: readonly Receipt[]): string {
  return (
    receipts
      .filter(({ undone }) => !undone)
      .flatMap(({ events, names }) => summaryOf(events, publicNames(names)))
      .map((line) => `<p>${inert(line)}</p>`)
      .join("") || `<p>${inert(t("IDLE.Card.undone"))}</p>`
  );
}

async function create(entry: Entry, { id, mode, rolls }: Card, receipt: Receipt): Promise<void> {
  const actor = isPublic(entry.who) && actorAt(entry.who);
  const data = {
    _id: id,
    type: "card" as const,
    author: entry.sender,
    speaker: actor ? ChatMessage.implementation.getSpeaker({ actor }) : { alias: game.users.get(entry.sender)?.name },
    content: contentOf([receipt]),
    system: { receipts: [structuredClone(receipt)] },
    flags: entry.once ? { [SYSTEM]: { once: entry.once } } : {},
    rolls: [...rolls],
    sound: rolls.length > 0 ? CONFIG.sounds.dice : null,
    ...audience(mode, entry.sender),
  };
  const options = { keepId: true, ...(mode === "self" ? {} : modeOption(mode)) };
  if (!(await ChatMessage.implementation.create(data, options))) throw new Error("The card was cancelled");
}

/** Whether the chat shows all that it should of this entry. */
export function isPosted({ id, undoes, card }: Entry): boolean {
  const system = game.messages.get(card?.id ?? "")?.system;
  const receipts = system instanceof CardModel ? system.receipts : [];
  if (card?.receipt) return receipts.some((receipt) => receipt.id === id);
  return receipts.every((receipt) => receipt.id !== undoes || receipt.undone);
}

/** Posts the entry's card, joins its receipt to an earlier card, or strikes out the receipt that it undoes. */
export async function post(entry: Entry): Promise<void> {
  const { card } = entry;
  if (!card || isPosted(entry)) return;
  const message = game.messages.get(card.id);
  if (!(message?.system instanceof CardModel)) return card.receipt ? create(entry, card, card.receipt) : undefined;
  const { receipts: old } = message.system;
  const kept = old.map((receipt) => ({ ...receipt, undone: receipt.undone || receipt.id === entry.undoes }));
  const receipts = structuredClone(card.receipt ? [...kept, card.receipt] : kept);
  const rolls =
    card.rolls.length > 0 ? { rolls: [...message.rolls.map((roll) => JSON.stringify(roll)), ...card.rolls] } : {};
  const update = { content: contentOf(receipts), system: { receipts }, ...rolls };
  if (!(await message.update(update, marked({ receipt: entry.id })))) throw new Error("The card was cancelled");
}

/** The cards of commands that were played with this `once` key, and have not been struck out. */
export function cardsPlayedOnce(once: string): ChatMessage.Implementation[] {
  return game.messages.filter(
    ({ system, flags }) => system instanceof CardModel && flags[SYSTEM]?.once === once && !system.receipts[0]?.undone,
  );
}

/** Shows the GMs the dice of a refused roll, so that a refusal is no secret second try. */
export async function postRefusedDice(order: Order, user: User.Implementation, failure: Failure): Promise<void> {
  if (order.dice.length === 0) return;
  const faces = list(order.dice.flatMap((thrown) => thrown.faces.map(String)));
  const content = `<p>${inert(t("IDLE.Card.refusedDice", { user: user.name, faces, reason: explain(failure) }))}</p>`;
  if (!(await ChatMessage.implementation.create({ content, whisper: gmIds() }))) throw new Error("Not shown");
}
