// The price that was shown is the price on the receipt, once. `books.ts` holds the receipt to what was saved.
import { type Check, eventsIn } from "../step.ts";

/** How each kind of line reads on a control, and the figure that its receipt has. */
const PRICES = {
  cost: { words: /(\d+) Hours? \(/g, figure: ({ hours }) => hours },
  paid: { words: /(\d+)(?: \w+)? paid/g, figure: ({ money }) => money },
  borrowed: { words: /(\d+)(?: \w+)? borrowed/g, figure: ({ money }) => money },
  repaid: { words: /(\d+)(?: \w+)? repaid/g, figure: ({ money }) => money },
  tin: { words: /(\d+) \w+ (?:in|from) the tin/g, figure: ({ by }) => Math.abs(by) },
  gaugeHit: { words: /[−-](\d+) Vigour/g, figure: ({ by }) => Math.abs(by) },
};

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
      const charged = events.filter((event) => event.type === type);
      const unpaid = shown.filter((amount) => !charged.some((event) => figure(event) === amount));
      const unshown = charged.filter((event) => {
        const alike = charged.filter((other) => other.who === event.who && figure(other) === figure(event));
        return alike.length > shown.filter((amount) => amount === figure(event)).length;
      });
      return [
        ...unpaid.map((amount) => `it showed ${type} ${amount}, which its receipt lacks: ${price}`),
        ...(isWhole ? unshown : []).map(
          (event) => `it charged ${type} ${figure(event)}, beyond what it showed: ${price}`,
        ),
      ];
    });
  };
