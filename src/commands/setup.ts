import type { Store } from "../data/shared/operations";
import { PACKAGE } from "../data/shared/package";
import { t, warn } from "../i18n/translate";
import { BatchWriter } from "./batch-writer";
import { Connection } from "./connection";
import { CrossedEdits } from "./crossed-edits";
import { showEditNotes } from "./edit-notes";
import { Election } from "./election";
import { FieldWatcher } from "./field-watcher";
import { History, type UpgradeBatch } from "./history";
import { Announcer } from "./hooks";
import { Leader } from "./leader";
import { Outbox } from "./outbox";
import type { BeforeCommand } from "./perform";
import { answerPings } from "./ping";
import { Stores } from "./read";
import { Relay } from "./relay";
import type { Transport } from "./transport";
import { Undo, type UndoGuard } from "./undo";
import { hasUntold } from "./untold";
import { clearStoodDown } from "./user-flags";
import { Validator } from "./validate";
import { Signal } from "./waiting";
import { type WritePath, writePath } from "./write-path";

/** All that the commands need to know about the package that uses them. */
export interface Setup {
  transport: Transport;
  stores: readonly Store[];
  beforeCommand: readonly BeforeCommand[];
  undoGuards: readonly UndoGuard[];
  /** These run in turn in the tab that has taken the lead, before it decides anything. */
  onLead: readonly (() => Promise<unknown>)[];
  /** Reads a history slot that an earlier release wrote. */
  upgradeBatch: UpgradeBatch | undefined;
}

/** The kinds of document whose writes may complete a batch. */
const WRITTEN = ["Actor", "Item", "ActiveEffect", "Token", "Combat", "JournalEntry", "ChatMessage"] as const;

/** Makes the objects, each from those above it. It registers nothing and reads nothing of the world. */
export function buildWritePath(setup: Setup): WritePath {
  const { transport, beforeCommand, upgradeBatch = () => undefined } = setup;
  const prepare = async (): Promise<void> => {
    for (const step of setup.onLead) await step();
  };
  const progress = new Signal();
  const stores = new Stores(setup.stores);
  const watcher = new FieldWatcher();
  const connection = new Connection(transport);
  const election = new Election({ connection, progress, transport });
  const relay = new Relay({ connection, election, progress, transport });
  const history = new History(connection, upgradeBatch);
  const undo = new Undo(history, setup.undoGuards);
  const validator = new Validator({ history, stores, undo });
  const batchWriter = new BatchWriter({ connection, election, history, watcher });
  const announcer = new Announcer({ batchWriter, history, progress });
  const crossedEdits = new CrossedEdits({ connection, election, history, watcher });
  const shared = { batchWriter, connection, election, history, relay, stores, validator, watcher };
  const leader = new Leader(shared, prepare);
  const outbox = new Outbox({ ...shared, leader, progress });
  return { ...shared, outbox, leader, announcer, beforeCommand, crossedEdits, progress, transport, undo };
}

/** During `init`. `onFinished` hears of every finished batch. */
export function initCommands(onFinished: () => void): void {
  const { announcer, election, history, leader, progress } = writePath();
  election.register();
  history.register(() => {
    progress.fire();
    if (!history.unfinished()) onFinished();
    if (history.state() === "repairing") void leader.work();
  });
  showEditNotes();
  announcer.watchCards();
  const onWrite = (): void => progress.fire();
  for (const kind of WRITTEN) {
    for (const hook of [`create${kind}`, `update${kind}`, `delete${kind}`] as const) Hooks.on(hook, onWrite);
  }
  Hooks.on("updateWorldTime", onWrite);
}

/** During `ready`. */
export function readyCommands(): void {
  const { announcer, connection, crossedEdits, election, leader, progress, relay, transport, watcher } = writePath();
  announcer.watchUndos();
  connection.watch();
  watcher.watch((crossing) => void crossedEdits.resolve(crossing));
  relay.listen(leader);
  answerPings(transport);
  connection.onStale((occasion) => {
    if (occasion === "noticed") election.standDown();
  });

  clearStoodDown();
  if (election.leadingGm()?.isSelf) void leader.takeLead();
  if (game.user.isGM && !election.leadingGm()) warn(t("IDLE.Notice.noSettings"));
  const onPresenceChange = (): void => {
    progress.fire();
    void leader.reviewLead();
  };
  Hooks.on("userConnected", onPresenceChange);
  Hooks.on("updateUser", (_user, changes) => {
    if (foundry.utils.getProperty(changes, `flags.${PACKAGE}.stoodDown`)) onPresenceChange();
    if (hasUntold()) void leader.work();
  });
}
