import { batchLanded } from "../../commands/outbox";
import { allLanded, noteThrows } from "./dice-in-air";
import { readyToDraw } from "./keep-focus";

// Core redraws a sheet when its own document changes. This tells windows when something else that they show has.

/** What has changed: the uuids of some documents, and any of the names below. */
export type Topics = ReadonlySet<string>;

/** Something that shows on every sheet. */
export const EVERYONE = "everyone";
/** A character's name or picture, which shows on other characters' sheets. */
export const FRIENDS = "friends";
/** The stack, which shows on its members' sheets. */
export const STACK = "stack";
/** A command has been finished. */
export const HISTORY = "history";
/** Something that an item can link to has come or gone. */
export const LIBRARY = "library";
/** Who may know what has changed, so every name may read differently. */
export const PERMISSIONS = "permissions";

const listeners = new Set<(topics: Topics) => void>();
let pending = new Set<string>();

export function onInvalidated(listener: (topics: Topics) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function isOnlyHistory(topics: Topics): boolean {
  return topics.size === 1 && topics.has(HISTORY);
}

/** No window shows half a command, or gives its result away while its dice are in the air. */
async function calm(): Promise<void> {
  await batchLanded();
  await allLanded();
}

let changes = 0;

/** Lets a window that core also redraws skip a redraw that would show nothing new. */
export class Freshness {
  #waiting = 0;
  #seen = 0;

  /** Await this just before reading the world. */
  async ready(root: Element | null | undefined): Promise<void> {
    this.#waiting += 1;
    await readyToDraw(root)
      .then(calm)
      .finally(() => (this.#waiting -= 1));
    this.#seen = changes;
  }

  get isDrawing(): boolean {
    return this.#waiting > 0;
  }

  get isBehind(): boolean {
    return !this.isDrawing && this.#seen < changes;
  }
}

async function flush(): Promise<void> {
  await calm();
  const topics = pending;
  pending = new Set();
  for (const listener of listeners) listener(topics);
}

/** Changes that arrive together make one redraw. */
export function invalidate(...topics: string[]): void {
  if (pending.size === 0) setTimeout(flush);
  if (!topics.includes(HISTORY)) changes += 1;
  for (const topic of topics) pending.add(topic);
}

export function keysIn(changes: object, path: string): string[] {
  return Object.keys(foundry.utils.getProperty(changes, path) ?? {});
}

export function watchDocuments(): void {
  // An embedded item shows only on its actor's sheet, and in dialogs.
  const changed = ({ uuid, parent }: { uuid: string; parent: unknown }): void =>
    parent ? invalidate(uuid) : invalidate(LIBRARY, EVERYONE);
  for (const kind of ["Actor", "Item", "RollTable", "JournalEntry"] as const) {
    Hooks.on(`create${kind}`, changed);
    Hooks.on(`delete${kind}`, changed);
  }
  for (const hook of ["createCombat", "deleteCombat", "updateCompendium"] as const)
    Hooks.on(hook, () => invalidate(EVERYONE));
  // The tracker lists a folder's places, and the samples that can be started.
  for (const hook of ["updateFolder", "deleteFolder"] as const) Hooks.on(hook, () => invalidate("folders"));
  Hooks.on("updateUser", (_user, changes) => {
    if (Object.keys(changes).some((key) => ["role", "character", "name"].includes(key)))
      invalidate(EVERYONE, PERMISSIONS);
  });
  const updated = (topic: string, changes: object, options: object): void => {
    noteThrows(options);
    invalidate(topic);
    if (Object.keys(changes).some((key) => key.endsWith("ownership"))) invalidate(PERMISSIONS, EVERYONE, LIBRARY);
  };
  Hooks.on("updateItem", (item, changes, options) => updated(item.parent ? item.uuid : EVERYONE, changes, options));
  Hooks.on("updateJournalEntry", (_journal, changes, options) => updated(EVERYONE, changes, options));
  Hooks.on("updateActor", (actor, changes, options) =>
    updated("name" in changes || "img" in changes ? FRIENDS : actor.uuid, changes, options),
  );
  Hooks.on("updateCombat", (combat, changes, options) =>
    updated(keysIn(changes, "system").includes("stack") ? STACK : combat.uuid, changes, options),
  );
}

/** Names the fields of a character's state that show on the sheets of others of their kind, which watch `topic`. */
export function watchSharedFields(topic: string, fields: readonly string[]): void {
  Hooks.on("updateActor", (_actor, changes) => {
    if (keysIn(changes, "system.state").some((key) => fields.includes(key))) invalidate(topic);
  });
}
