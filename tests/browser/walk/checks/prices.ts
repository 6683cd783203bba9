// The price that was shown is the price on the receipt, once. `books.ts` holds the receipt to what was saved.
import { type Check, eventsIn } from "../step.ts";

/** How each kind of line reads on a control, and the figure that its receipt has. */
const PRICES = {
  cost: { words: /(\d+) Hours? \(/g, figure: ({ hours }) => hours },
  paid: { words: /(\d+)(?: \w+)? paid/g, figure: ({ money }) => money },
  borrowed: { words: /(\d+)(?: \w+)? borrowed/g, figure: ({ money }) => money },
  repaid: { words: /(\d+)(?: \w+)? repaid/g, figure: ({ money }) => money },
  tin: { words: /(\d+) \w+ (?:in|from) the tin/g, figure: ({ by }) => Math.abs(by) },
  travelled: { words: /(\d+) scenes? of travel/g, figure: ({ count }) => count },
  gaugeHit: { words: /[−-](\d+) Vigour/g, figure: ({ by }) => Math.abs(by) },
};

/** A skip or a journey shows one sum for the charges that differ only in their numbers. */
function chargesIn(events, type: string, figure: (event) => number): { who: string; amount: number }[] {
  const isStretch = events.filter((event) => event.type === "scene").length > 1;
  const charges = new Map();
  for (const event of events.filter((each) => each.type === type)) {
    const key = isStretch ? JSON.stringify(Object.values(event).filter((value) => typeof value !== "number")) : event;
    charges.set(key, { who: event.who, amount: (charges.get(key)?.amount ?? 0) + figure(event) });
  }
  return [...charges.values()];
}

export const prices =
  (): Check =>
  ({ act, posted }) => {
    if (posted.length === 0) return [];
    const events = eventsIn(posted);
    const price = act.price.join(" · ");
    // What dice decide cannot be shown beforehand, and a key or a mere opener shows nothing.
    const isWhole = price && ["command", "dialog"].includes(act.type) && !events.some((event) => event.roll);
    return Object.entries(PRICES).flatMap(([type, { words, figure }]) => {
      const shown = [...price.matchAll(words)].map((match) => Number(match[1]));
      const charged = chargesIn(events, type, figure);
      const unpaid = shown.filter((amount) => !charged.some((charge) => charge.amount === amount));
      const unshown = charged.filter(({ who, amount }) => {
        const alike = charged.filter((other) => other.who === who && other.amount === amount);
        return alike.length > shown.filter((each) => each === amount).length;
      });
      return [
        ...unpaid.map((amount) => `it showed ${type} ${amount}, which its receipt lacks: ${price}`),
        ...(isWhole ? unshown : []).map(
          ({ amount }) => `it charged ${type} ${amount}, beyond what it showed: ${price}`,
        ),
      ];
    });
  };
