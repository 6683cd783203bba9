import type { Receipt } from "../data/card";
import { runningStack } from "../data/lookup";
import { isNewer } from "../data/stored";
import { SYSTEM } from "../data/system";
import type { Command } from "../rules/commands";
import { SCENE_SECONDS } from "../rules/day/slots";
import { type Accepted, decide } from "../rules/decide";
import { billOf, eventsOf } from "../rules/events";
import type { State } from "../rules/state";
import { changesBetween, modelAt } from "./changes";
import { type Entry, lastSeq } from "./ledger";
import { namesIn } from "./names";
import { isSpent } from "./once";
import { fail, type Failed, type Order, subjectOf } from "./order";
import { readState, senderOf } from "./read";
import { storyOf } from "./story";
import { judgeUndo } from "./undo";

export type Judgement = { ok: true; entry: Entry } | Failed;

/** The card will carry these Rolls, so they must be the dice that were decided on. */
function rollsAgree({ dice, rolls }: Order): boolean {
  try {
    const shown = rolls.map((json) =>
      Roll.fromJSON(json).dice.map((die) => [die.faces, die.results.map(({ result }) => result)]),
    );
    return JSON.stringify(shown) === JSON.stringify(dice.map(({ sides, faces }) => [[sides, faces]]));
  } catch {
    return false;
  }
}

function cardFor(order: Order, { events, thread }: Accepted, entry: Entry): Entry["card"] {
  if (events.every(({ type }) => type === "note")) return null;
  const { id, sender, undo } = entry;
  const receipt: Receipt = { id, sender, events, names: namesIn(events), undo, undone: false };
  // Everyone in a group action must see its card. Any other private roll keeps to a card of its own.
  const open = order.dice.length === 0 || eventsOf(events, "group").length > 0;
  const mode = open ? "public" : order.mode;
  // A verdict gets a new card, since the one that was joined may have scrolled away.
  const verdict = eventsOf(events, "group").some(({ closed, best }) => closed && best);
  return { id: (mode === "public" && !verdict && thread) || id, receipt, mode, rolls: order.rolls };
}

function entryFor(blank: Entry, order: Order, before: State, decision: Accepted): Entry {
  const { adventure } = decision.state;
  const entry: Entry = {
    ...blank,
    changes: changesBetween(before, decision, order.id),
    begins: before.adventure ? null : adventure,
    ends: !!before.adventure && !adventure,
  };
  if (before.adventure && adventure && adventure.kept !== before.adventure.kept) {
    const old = before.adventure.kept;
    entry.kept = Object.fromEntries(Object.entries(adventure.kept).filter(([key]) => !(key in old)));
  }
  if (entry.begins || entry.ends || entry.type === "look") entry.undo = "nobody";
  if (entry.type === "scene" && game.settings.get(SYSTEM, "worldTime")) {
    entry.time = { before: game.time.worldTime, after: game.time.worldTime + SCENE_SECONDS };
  }
  entry.card = cardFor(order, decision, entry);
  const secret = entry.card && entry.card.mode !== "public";
  if (!secret) entry.story = storyOf(entry, decision.events, adventure ?? before.adventure);
  return entry;
}

function judgeCommand(blank: Entry, order: Order, command: Command, user: User.Implementation): Judgement {
  const before = readState(Object.values(command));
  const decision = decide(before, command, { id: order.id, sender: senderOf(user), dice: order.dice });
  if (!decision.ok) return decision.refusal.code === "needsDice" ? fail("poolChanged") : decision;
  if (billOf(decision.events) !== order.bill) return fail("priceChanged");
  return { ok: true, entry: entryFor({ ...blank, who: subjectOf(command) }, order, before, decision) };
}

/** Checks an order against its real sender and the world as it is now, and says what to write. It writes nothing. */
export function judge(order: Order, user: User.Implementation): Judgement {
  const { id, request, once } = order;
  if (!rollsAgree(order)) return fail("badOrder");
  if (once && isSpent(once, request, user)) return fail("alreadyDone");
  const blank: Entry = {
    seq: lastSeq() + 1,
    id,
    sender: user.id ?? "",
    type: request.type,
    who: "",
    once,
    undo: order.dice.length > 0 ? "gm" : "sender",
    undoes: "",
    failed: false,
    changes: [],
    combat: runningStack()?.parent.uuid ?? "",
    kept: {},
    story: {},
    begins: null,
    ends: false,
    time: null,
    card: null,
  };
  const judged =
    request.type === "undo" ? judgeUndo(blank, request.id, user) : judgeCommand(blank, order, request, user);
  if (!judged.ok) return judged;
  const { changes, combat, ends, story, kept } = judged.entry;
  // An id that comes again after the ledger has forgotten it: its own stamp would make it look unwritten for ever.
  if (changes.some(({ before }) => before.stamp === id)) return fail("alreadyDone");
  const addsToCombat = ends || Object.keys({ ...story, ...kept }).length > 0;
  const touched = [...changes.map(({ uuid }) => uuid), ...(addsToCombat ? [combat] : [])];
  return touched.some((uuid) => isNewer(modelAt(uuid))) ? fail("newerFormat") : judged;
}
