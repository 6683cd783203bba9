// Money, Hours, a host's numbers and gear change only as the receipts say, and an undo puts back just what was changed.
import { all, type World } from "../saved.ts";
import { type Check, eventsIn, type Step } from "../step.ts";

/** Amounts, by an actor's uuid and an account's name: "Actor.x money". */
type Ledger = Record<string, number>;

/** Where each account is saved, on a kid, a gang, a hero or a host's character. */
const ACCOUNTS = {
  money: ({ system: { state, marks } }) => state?.bucks ?? state?.tin ?? state?.gold ?? marks,
  hours: ({ system: { state } }) => state?.idle + state?.midnight + state?.owed,
  vigour: ({ system }) => system.vigour?.value,
  food: ({ system: { state, rations } }) => state?.snacks ?? state?.provisions ?? rations,
  gear: ({ items }) => items.length,
};

/** What each line of a receipt says has happened to the accounts. */
const ENTRIES = {
  paid: ({ who, money }) => ({ [`${who} money`]: -money }),
  repaid: ({ who, money }) => ({ [`${who} money`]: -money }),
  borrowed: ({ who, money }) => ({ [`${who} money`]: money }),
  hired: ({ who, least, most }) => ({ [`${who} money`]: least === most ? most : 0 }),
  earned: ({ who, money }) => ({ [`${who} money`]: money }),
  chippedIn: ({ who, buyer, money }) => ({ [`${who} money`]: -money, [`${buyer} money`]: money }),
  bought: ({ who, kind, count, money, shared }, before: World) => ({
    [`${who} money`]: shared - money,
    [`${all(before, "Actor").find(({ data }) => data.system.state?.members?.includes(who))?.uuid} money`]: -shared,
    // A host's character has a line of their own for gear that goes on their sheet.
    [`${who} ${kind === "gear" ? "gear" : "food"}`]: kind === "gear" && !before.get(who)!.data.system.state ? 0 : count,
  }),
  itemsGained: ({ who, count }) => ({ [`${who} gear`]: count }),
  // Nobody can lose more than they have.
  befell: ({ who, consequence: { kind, amount } }, before: World) =>
    kind === "bucks" ? { [`${who} money`]: -Math.min(amount, ACCOUNTS.money(before.get(who)!.data)) } : {},
  tin: ({ who, gang, by }) => ({ [`${who} money`]: -by, [`${gang} money`]: by }),
  gained: ({ who, gain, count }) => ({ [`${who} ${{ bucks: "money", snacks: "food" }[gain]}`]: count }),
  ate: ({ who, means }) => ({ [`${who} food`]: means === "snack" || means === "provision" ? -1 : 0 }),
  cost: ({ who, hours }) => ({ [`${who} hours`]: hours }),
  idleCleared: ({ who, hours }) => ({ [`${who} hours`]: -hours }),
  midnightCleared: ({ who, hours }) => ({ [`${who} hours`]: -hours }),
  gaugeHit: ({ who, by }) => ({ [`${who} vigour`]: by }),
  gaugeHealed: ({ who, by }) => ({ [`${who} vigour`]: by }),
  gave: ({ who, friend }) => ({ [`${who} gear`]: -1, [`${friend} gear`]: 1 }),
};

/** After these lines a kid's Hours are what the rules make them, and the receipt gives no figure. */
const RESETS_HOURS = ["gotHome", "stayed", "careInstead", "matured", "backOut", "started", "joined"];

/** The controls that are there to set an account, and so post no figure for it. */
const SETS = {
  money: /^(correct:(bucks|tin|gold)|gold)$/,
  hours: /^(correct:(idle|midnight)|setWhere|addMember)$/,
  food: /^correct:(snacks|provisions)$/,
  gear: /^(takePerk|writePerk|dropPerk|create|copy)$/,
};

function sum(ledgers: Ledger[]): Ledger {
  const total: Ledger = {};
  for (const [key, amount] of ledgers.flatMap(Object.entries)) total[key] = (total[key] ?? 0) + amount;
  return total;
}

/** What has moved, for the actors who were there both before and after. */
function moved(before: World, after: World): Ledger {
  const actors = all(after, "Actor").filter(({ uuid }) => before.has(uuid));
  const entries = actors.flatMap(({ uuid, data }) =>
    Object.entries(ACCOUNTS).map(([name, read]) => [`${uuid} ${name}`, read(data) - read(before.get(uuid)!.data)]),
  );
  return Object.fromEntries(entries.filter(([, amount]) => !Number.isNaN(amount)));
}

const entriesOf = (events, before: World) => sum(events.map((event) => ENTRIES[event.type]?.(event, before) ?? {}));

function receipted({ act, before, posted }: Step, found: Ledger): Ledger {
  const events = eventsIn(posted);
  const expected = entriesOf(events, before);
  for (const key of Object.keys(found)) {
    const [who, account] = key.split(" ");
    const isReset = events.some((event) => RESETS_HOURS.includes(event.type) && (event.who ?? who) === who);
    if (SETS[account]?.test(act.does) || (account === "hours" && isReset)) expected[key] = found[key];
  }
  return expected;
}

const opposite = (ledger: Ledger): Ledger =>
  Object.fromEntries(Object.entries(ledger).map(([key, amount]) => [key, -amount]));

const differences = (found: Ledger, expected: Ledger) =>
  Object.keys(found).filter((key) => found[key] !== (expected[key] ?? 0));

export function books(): Check {
  const earlier: { receipts: string[]; found: Ledger }[] = [];

  /** What the undone step moved. A command with no card can be known only by that. */
  function undone({ before, struck }: Step, found: Ledger): Ledger {
    const isIt = (past: (typeof earlier)[number]) =>
      struck.length > 0 ? past.receipts.includes(struck[0].id) : differences(found, opposite(past.found)).length === 0;
    // For what was done before the walk set out, there is only the receipt.
    return opposite(earlier.findLast(isIt)?.found ?? entriesOf(eventsIn(struck), before));
  }

  return (step) => {
    const found = moved(step.before, step.after);
    const isUndo = step.act.does === "undo";
    const expected = isUndo ? undone(step, found) : receipted(step, found);
    if (!isUndo && step.before.size > 0) earlier.push({ receipts: step.posted.map(({ id }) => id), found });
    return differences(found, expected).map((key) => {
      const [who, account] = key.split(" ");
      return `${step.after.get(who)!.data.name}'s ${account} moved by ${found[key]}, and should have by ${expected[key] ?? 0}`;
    });
  };
}
