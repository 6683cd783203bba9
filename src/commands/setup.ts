import type { Batch } from "../data/chat/history";
import type { Store } from "../data/shared/operations";
import { PACKAGE } from "../data/shared/package";
import { t, warn } from "../i18n/translate";
import { catchUp, isStale, onStale, watchConnection } from "./connection";
import { crossingHandler } from "./crossings";
import { showEditNotes } from "./edit-notes";
import { registerHistory, strays, unfinished } from "./history";
import { announce, announceUndos } from "./hooks";
import { isLeaderOnline, leadingGm, ownEpoch, registerLeader } from "./leader";
import { markOn } from "./marks";
import { overhear } from "./overheard";
import { answerPings } from "./ping";
import { takeLead, useDuties, work } from "./queue";
import { useStores } from "./read";
import { giveReply, listen, onProgress, reportProgress } from "./relay";
import { hasStoodDown, standDown, stepUp } from "./standing-down";
import { hasUntold } from "./untold";
import { noteArrival } from "./withdrawal";

/** All that the commands need to know about the package that uses them. */
export interface Setup {
  stores: readonly Store[];
  /** Reads a history slot that an earlier release wrote. */
  upgrade?: (stored: object) => Batch | undefined;
  /** Runs on the tab that has taken the lead, before it decides anything. */
  prepare?: () => Promise<unknown>;
  /** Hears of every finished batch. */
  onFinished: () => void;
}

/** The kinds of document whose writes may complete a batch. */
const WRITTEN = ["Actor", "Item", "ActiveEffect", "Token", "Combat", "JournalEntry", "ChatMessage"] as const;

/** During `init`. */
export function initCommands({ stores, upgrade = () => undefined, prepare = async () => {}, onFinished }: Setup): void {
  useStores(stores);
  useDuties({ reply: giveReply, prepare });
  registerLeader(reportProgress);
  const onChange = (): void => {
    reportProgress();
    if (!unfinished()) onFinished();
    if (strays.size > 0) void work();
  };
  registerHistory({ upgrade, onBatch: noteArrival, onChange });
  showEditNotes();
  Hooks.on("createChatMessage", (message) => announce(message));
  Hooks.on("updateChatMessage", (message, _changes, options) => announce(message, markOn(options)?.receipts ?? []));
  for (const kind of WRITTEN) {
    for (const hook of [`create${kind}`, `update${kind}`, `delete${kind}`] as const) Hooks.on(hook, reportProgress);
  }
  Hooks.on("updateWorldTime", reportProgress);
}

/** Someone has come, gone or stood down, so it may be this tab's turn. */
async function reviewLead(): Promise<void> {
  reportProgress();
  await catchUp();
  if (isStale()) return;
  const isWanted = leadingGm()?.isSelf && !isLeaderOnline();
  stepUp();
  if (isWanted) await takeLead();
}

/** During `ready`. */
export function readyCommands(): void {
  announceUndos();
  onProgress(announceUndos);
  watchConnection();
  overhear(crossingHandler());
  listen();
  answerPings();
  onStale((occasion) => occasion === "noticed" && standDown(hasStoodDown(game.user) ? undefined : ownEpoch()));
  stepUp();
  if (leadingGm()?.isSelf) void takeLead();
  if (game.user.isGM && !leadingGm()) warn(t("IDLE.Notice.noSettings"));
  Hooks.on("userConnected", reviewLead);
  Hooks.on("updateUser", (_user, changes) => {
    if (foundry.utils.getProperty(changes, `flags.${PACKAGE}.stoodDown`)) void reviewLead();
    if (hasUntold()) void work();
  });
}
