import { runningStack } from "../../data/lookup";
import { markOn } from "../../play/marks";
import { postedAndLanded } from "./dice-in-air";

/** What has changed: the uuids of some actors, and `EVERYONE` if it shows on every sheet. */
export type News = ReadonlySet<string>;
export const EVERYONE = "everyone";
/** Something about one kid that shows on the others' sheets. */
export const FRIENDS = "friends";
/** An opposed test has begun or stopped waiting, which shows on every hero's sheet. */
export const CHALLENGES = "challenges";
/** A command has been finished. */
export const LEDGER = "ledger";
/** Something that an item can link to has come or gone. */
export const LIBRARY = "library";
/** Who may know what has changed, so every name may read differently. */
export const PERMISSIONS = "permissions";

/** The fields of an actor that show on their friends' sheets. */
const SHARED = ["name", "img", "where", "question", "helping", "escorted", "groups", "retired"];
const STALLED_MS = 1000;

const listeners = new Set<(news: News) => void>();
let pending = new Set<string>();
let timer: ReturnType<typeof setTimeout> | undefined;

export function onNews(listener: (news: News) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function isOnlyLedger(news: News): boolean {
  return news.size === 1 && news.has(LEDGER);
}

/** Rolls whose results must not show yet. */
let throws = 0;

async function awaitDice(card: string): Promise<void> {
  throws += 1;
  await postedAndLanded(card).finally(() => (throws -= 1));
  flush();
}

function flush(): void {
  if (throws > 0) return;
  const news = pending;
  pending = new Set();
  clearTimeout(timer);
  if (news.size > 0) for (const listener of listeners) listener(news);
}

/** Gathers a command's several writes into one redraw. If its last never comes, the timer draws what there is. */
export function report(what: string, options: object = {}): void {
  pending.add(what);
  clearTimeout(timer);
  // Even a wait of 0 lets the command send its card first, and the windows draw while that travels.
  timer = setTimeout(flush, markOn(options)?.more ? STALLED_MS : 0);
}

function keysIn(changes: object, path: string): string[] {
  return Object.keys(foundry.utils.getProperty(changes, path) ?? {});
}

export function watchDocuments(): void {
  const comeOrGone = (): void => [LIBRARY, EVERYONE].forEach((what) => report(what));
  for (const kind of ["Actor", "Item", "RollTable"] as const) {
    Hooks.on(`create${kind}`, comeOrGone);
    Hooks.on(`delete${kind}`, comeOrGone);
  }
  for (const hook of ["createCombat", "deleteCombat", "updateItem", "updateCompendium"] as const) {
    Hooks.on(hook, () => report(EVERYONE));
  }
  // The tracker lists a folder's places, and the samples that can be started.
  for (const hook of ["updateFolder", "deleteFolder"] as const) Hooks.on(hook, () => report("folders"));
  Hooks.on("updateUser", (_user, changes) => {
    if (!("flags" in changes)) report(EVERYONE);
  });
  const permissions = (_document: unknown, changes: object): void => {
    if (Object.keys(changes).some((key) => key.endsWith("ownership")))
      [PERMISSIONS, EVERYONE, LIBRARY].forEach((what) => report(what));
  };
  Hooks.on("updateActor", permissions);
  Hooks.on("updateItem", permissions);
  // The stack shows on the sheets of its members, and of any who have just left it.
  const membersNow = (): string[] => runningStack()?.stack.members.map(({ id }) => id) ?? [];
  let members = membersNow();
  onNews(() => (members = membersNow()));
  Hooks.on("updateCombat", (combat, changes, options) => {
    const affected = keysIn(changes, "system").includes("stack") ? [...members, ...membersNow()] : [];
    for (const what of [combat.uuid, ...affected]) report(what, options);
  });
  Hooks.on("updateActor", (actor, changes, options) => {
    const dice = markOn(options)?.dice;
    if (dice && game.dice3d) void awaitDice(dice);
    const keys = [...Object.keys(changes), ...keysIn(changes, "system.state")];
    if (keys.some((key) => SHARED.includes(key))) report(FRIENDS, options);
    if (keys.includes("challenges")) report(CHALLENGES, options);
    report(actor.uuid, options);
  });
}
