import type { Vitals } from "../../rules/host/hosted";
import type { Person } from "../../rules/notes/people";
import { PACKAGE } from "../shared/package";

// How the module reads and writes one system's actors. docs/day-stack.md describes it for other packages.

/** Someone of the town, in terms that are no system's own. */
export interface Npc extends Pick<Person, "name" | "scores" | "specials"> {
  img?: string | null | undefined;
  /** Rich text, in which all that is for the GM alone is a secret. */
  biography: string;
}

/**
 * What an actor and its items would hold, by uuid: values by path. For an item that does not exist yet they are all of
 * its data, and null is for one that would be gone.
 */
export type Sheets = Record<string, Record<string, unknown> | null>;

/** A setting of an adapter's own. With no `choices` it is a switch, and starts off. Its texts may be language keys. */
export interface AdapterOption {
  name: string;
  hint: string;
  /** Labels by value. The first is the default. */
  choices?: Record<string, string>;
}

/** The host's own rest, which a full night's card offers. It writes as it likes, outside any command and any undo. */
export interface OwnRest {
  /** What the host calls it, in this user's language. */
  name(): string;
  /** Why this user may not start it, if they may not. */
  refusal?(actor: Actor.Implementation): string | undefined;
  /** The user has agreed already, so it asks nothing. It must not move the world's time, which the night has done. */
  take(actor: Actor.Implementation): Promise<unknown>;
  /** If this is the message that the host posts for such a rest, however it was started: the id of the actor who took it. */
  takerIn?(message: ChatMessage.Implementation): string | undefined;
}

export interface HostTest {
  test: string;
  modifier: number;
  /** A key from the adapter's `skills`, if it has those. */
  skill?: string | undefined;
}

export interface Adapter {
  read(actor: Actor.Implementation): Partial<Vitals>;
  /** What would be stored if they had these vitals. */
  store(actor: Actor.Implementation, vitals: Vitals): Sheets;
  /** Whether actors of this type are player characters. Left out, it is guessed from the type's name. */
  isCharacter?(type: string): boolean;
  /** The data of an item for bought gear that is only a name, as is all gear that comes from an adventure's file. */
  gear?(ware: { name: string }): object;
  rest?: OwnRest;
  /** They are shown in the module's settings, and read with `adapterOption`. */
  options?: Record<string, AdapterOption>;
  /** What to put on an actor who has this much fatigue. */
  fatigue?(count: number, actor: Actor.Implementation): { kind: "Item" | "ActiveEffect"; data: object } | undefined;
  /** Its texts in this user's language, by path. They are shown in place of the saved ones. */
  fatigueWords?(count: number): Record<string, string>;
  /** For a system that copied the saved name elsewhere as it prepared the actor: puts the shown name there too. */
  renameFatigue?(actor: Actor.Implementation, names: { saved: string; shown: string }): void;
  /** A sum of money in words. */
  money?(amount: number): string;
  /** What they could roll for a place's test, as labels by key. If there are several, the roller is asked. */
  skills?(actor: Actor.Implementation, test: string): Record<string, string>;
  /** Starts a place's test. Gives whether its modifier has been applied. */
  test?(actor: Actor.Implementation, about: HostTest): boolean;
  npcs?: { dataOf(npc: Npc): object; read(actor: Actor.Implementation): Npc | undefined };
}

/** The key of the adapter for a system that has none of its own. */
export const ANY_SYSTEM = "*";

const adapters = new Map<string, Adapter>();

/** A later one for the same system takes the place of an earlier. */
export function registerAdapter(system: string, given: Adapter): void {
  if (typeof given?.read !== "function" || typeof given.store !== "function")
    throw new TypeError(`The adapter for "${system}" needs a read and a store function`);
  adapters.set(system, given);
}

export function hasOwnAdapter(): boolean {
  return adapters.has(game.system.id);
}

export function hostAdapter(): Adapter {
  const found = adapters.get(game.system.id) ?? adapters.get(ANY_SYSTEM);
  if (!found) throw new Error("No adapter has been registered");
  return found;
}

function optionKey(name: string): never {
  // The types know only the settings whose names are written out.
  return `option-${game.system.id}-${name}` as never;
}

/** Call when every package has had its chance to register an adapter. */
export function registerAdapterOptions(onChange: () => void): void {
  for (const [key, { name, hint, choices }] of Object.entries(hostAdapter().options ?? {})) {
    const shown = { name, hint, scope: "world", config: true, onChange } as const;
    const [first = ""] = Object.keys(choices ?? {});
    const kind = choices ? { type: String, choices, default: first } : { type: Boolean, default: false };
    // Nor do they know what such a setting holds.
    game.settings.register(PACKAGE, optionKey(key), { ...shown, ...kind } as never);
  }
}

/** The value of one of the adapter's own `options`. */
export function adapterOption(name: string): boolean | string {
  const value: unknown = game.settings.get(PACKAGE, optionKey(name));
  return typeof value === "string" ? value : value === true;
}

const NOT_PLAYED =
  /npc|non.?player|monster|creature|beast|adversary|enemy|vehicle|ship|group|party|encounter|hazard|loot|container/i;

/** Whether the name of a type of actor suggests that players play it. A strange name does, so that nobody is hidden. */
export function soundsPlayed(type: string): boolean {
  return !NOT_PLAYED.test(type);
}
