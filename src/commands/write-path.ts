// The write path gets a command decided once and written whole. Foundry's server checks nothing: it takes any write,
// however old the view behind it. What it does give is one order, in which every tab hears every write. On that stand
// three objects, of which every tab has its own. The `Outbox` sends this tab's requests and waits for their outcome.
// The `Leader` decides requests and writes them, in the one GM's tab that leads. The `History` is the numbered record
// of what the leader has written, in batches. Between them they keep these invariants:
//
// 1. One tab leads at a time. It is the one that a world setting names, and it finishes whatever the last leader left
//    half done before it decides anything.
// 2. A tab writes only while it has reason to think that it has heard every earlier write. One that may be behind
//    catches up first, and one whose line has been cut never writes again.
// 3. A request is played at most once, however often it is sent, and one that has been refused stays refused.
// 4. A batch is written whole or taken back whole, so only the newest can be half done. Of two batches with one
//    number, the first to reach the server counts, and the other is taken back.
// 5. A sender is told that a command has failed only when it will not be left standing. If that is not certain, they
//    are told that it is not.
// 6. No write destroys an edit made by hand, and the GMs are told wherever the two have met.
// 7. Nothing in the path waits for a person.
//
// With no GM online, the outbox writes for its own user (`alone.ts`), and there is no history. docs/architecture.md
// lists each fault with its guard, and the one double fault that is not covered. `setup.ts` builds the objects.

import { installed } from "../installed";
import type { BatchWriter } from "./batch-writer";
import type { Connection } from "./connection";
import type { CrossedEdits } from "./crossed-edits";
import type { Election } from "./election";
import type { FieldWatcher } from "./field-watcher";
import type { History } from "./history";
import type { Announcer } from "./hooks";
import type { Leader } from "./leader";
import type { Outbox } from "./outbox";
import type { BeforeCommand } from "./perform";
import type { Stores } from "./read";
import type { Relay } from "./relay";
import type { Transport } from "./transport";
import type { Undo } from "./undo";
import type { Validator } from "./validate";
import type { Signal } from "./waiting";

/** All of one tab's write path. Each object is handed the others that it needs. */
export interface WritePath {
  outbox: Outbox;
  leader: Leader;
  history: History;

  transport: Transport;
  connection: Connection;
  relay: Relay;
  election: Election;
  /** Fires whenever a request may have moved on: a write or a reply has arrived, or the lead has changed hands. */
  progress: Signal;

  stores: Stores;
  beforeCommand: readonly BeforeCommand[];
  validator: Validator;
  undo: Undo;
  batchWriter: BatchWriter;
  announcer: Announcer;

  watcher: FieldWatcher;
  crossedEdits: CrossedEdits;
}

/** This tab's write path, for the functions through which the rest of the program uses it. */
export function writePath(): WritePath {
  return installed().writePath;
}
