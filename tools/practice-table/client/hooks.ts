type Listener = (...args: unknown[]) => unknown;

interface Entry {
  id: number;
  fn: Listener;
  once: boolean;
}

const events = new Map<string, Entry[]>();
let lastId = 0;

function run(hook: string, entry: Entry, args: unknown[]): unknown {
  if (entry.once) Hooks.off(hook, entry.id);
  try {
    return entry.fn(...args);
  } catch (error) {
    console.error(`Error thrown in a function hooked to "${hook}".`, error);
    return undefined;
  }
}

/** Listeners are never awaited, and one that throws does not stop the rest. */
export const Hooks = {
  on(hook: string, fn: (...args: never[]) => unknown, { once = false } = {}): number {
    // A listener knows its own hook's arguments; the registry does not.
    events.set(hook, [...(events.get(hook) ?? []), { id: ++lastId, fn: fn as Listener, once }]);
    return lastId;
  },
  once: (hook: string, fn: (...args: never[]) => unknown): number => Hooks.on(hook, fn, { once: true }),
  off(hook: string, which: unknown): void {
    events.set(hook, events.get(hook)?.filter(({ id, fn }) => id !== which && fn !== which) ?? []);
  },
  call: (hook: string, ...args: unknown[]): boolean =>
    (events.get(hook) ?? []).every((entry) => run(hook, entry, args) !== false),
  callAll(hook: string, ...args: unknown[]): true {
    for (const entry of events.get(hook) ?? []) run(hook, entry, args);
    return true;
  },
};
