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
import { answerPings } from "./ping";
import { Stores } from "./read";
import { Relay } from "./relay";
import { FOUNDRY_SOCKET, type Transport } from "./transport";
import { Undo } from "./undo";
import { hasUntold } from "./untold";
import { clearStoodDown } from "./user-flags";
import { Validator } from "./validate";
import { Signal } from "./waiting";
import { useWritePath, type WritePath, writePath } from "./write-path";

/** All that the commands need to know about the package that uses them. */
export interface Setup {
  stores: readonly Store[];
  /** Reads a history slot that an earlier release wrote. */
  upgrade?: UpgradeBatch;
  /** Runs on the tab that has taken the lead, before it decides anything. */
  prepare?: () => Promise<unknown>;
  /** Hears of every finished batch. */
  onFinished: () => void;
}

/** The kinds of document whose writes may complete a batch. */
const WRITTEN = ["Actor", "Item", "ActiveEffect", "Token", "Combat", "JournalEntry", "ChatMessage"] as const;

/** Makes the objects, each from those above it. It registers nothing and reads nothing of the world. */
function buildWritePath(setup: Setup, transport: Transport): WritePath {
  const { upgrade = () => undefined, prepare = async () => {} } = setup;
  const progress = new Signal();
  const stores = new Stores(setup.stores);
  const watcher = new FieldWatcher();
  const connection = new Connection(transport);
  const election = new Election({ connection, progress, transport });
  const relay = new Relay({ connection, election, progress, transport });
  const history = new History(connection, upgrade);
  const undo = new Undo(history);
  const validator = new Validator({ history, stores, undo });
  const batchWriter = new BatchWriter({ connection, election, history, watcher });
  const announcer = new Announcer({ batchWriter, history, progress });
  const crossedEdits = new CrossedEdits({ connection, election, history, watcher });
  const shared = { batchWriter, connection, election, history, relay, stores, validator, watcher };
  const leader = new Leader(shared, prepare);
  const outbox = new Outbox({ ...shared, leader, progress });
  return { ...shared, outbox, leader, announcer, beforeCommand: [], crossedEdits, progress, transport, undo };
}

/** During `init`, before anything else uses the commands. */
export function initCommands(setup: Setup): void {
  const path = buildWritePath(setup, FOUNDRY_SOCKET);
  useWritePath(path);
  const { announcer, election, history, leader, progress } = path;
  election.register();
  history.register(() => {
    progress.fire();
    if (!history.unfinished()) setup.onFinished();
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
