// Counts what a client does with the world's actors, from outside the code that is measured. It runs in the client's own
// realm, for the benchmark and for the tests of cost alike.

export interface Counted {
  /** How often `game.actors` was gone through, in whole or in part. */
  passes: number;
  /** How many different actors had their data read, however they were come by. */
  actorsRead: number;
}

declare const game: { actors?: Map<string, object> } | undefined;

/** Whatever looks at an actor reads one of these. */
const WATCHED_FIELDS = ["_id", "type", "system", "ownership", "name", "items"];

function watchField(actor: object, field: string, onRead: () => void): void {
  const old = Object.getOwnPropertyDescriptor(actor, field);
  if (!old?.configurable || !("value" in old)) return;
  let value: unknown = old.value;
  Object.defineProperty(actor, field, {
    configurable: true,
    enumerable: old.enumerable,
    get(): unknown {
      onRead();
      return value;
    },
    set(given: unknown): void {
      value = given;
    },
  });
}

/**
 * Starts counting, and may be called before the world has loaded. The result gives the counts since it was last called.
 * Reads are counted only of the actors that were there when it was.
 */
export function countActorReads(isCounted: () => boolean = () => true): () => Counted {
  const actors = (): Map<string, object> | undefined => (typeof game === "undefined" ? undefined : game.actors);
  const read = new Set<object>();
  let passes = 0;

  // A collection is a Map, so every way through one begins with one of these.
  for (const name of ["values", "entries", "keys"] as const) {
    const original: (this: unknown) => unknown = Map.prototype[name];
    Object.defineProperty(Map.prototype, name, {
      value(this: unknown): unknown {
        if (this === actors() && isCounted()) passes += 1;
        return original.call(this);
      },
    });
  }

  return () => {
    const counted = { passes, actorsRead: read.size };
    for (const actor of actors()?.values() ?? []) {
      const onRead = (): void => {
        if (!read.has(actor) && isCounted()) read.add(actor);
      };
      for (const field of WATCHED_FIELDS) watchField(actor, field, onRead);
    }
    passes = 0;
    read.clear();
    return counted;
  };
}
