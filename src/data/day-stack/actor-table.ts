import { lazyRecord } from "../../rules/core/lazy-record";
import type { DocumentTest } from "../shared/collection-index";
import { actorAt, actorsWhere } from "../shared/lookup";
import { runningStack } from "./model";

type ActorTest = DocumentTest<Actor.Implementation>;

/** The actors of the unlinked tokens that are `named` or on the adventure. No other token is in the state. */
export function tokensInPlay(named: readonly unknown[] = []): Actor.Implementation[] {
  const members = runningStack()?.stack.members.map(({ id }) => id) ?? [];
  return [...new Set([...named, ...members])]
    .filter((uuid) => typeof uuid === "string")
    .filter((uuid) => uuid.startsWith("Scene."))
    .flatMap((uuid) => actorAt(uuid) ?? []);
}

/** The world's actors that pass a test, and then the tokens that do. `actorsWhere` says what a test may be. */
export function actorsInPlay(test: ActorTest, tokens = tokensInPlay()): Actor.Implementation[] {
  return [...actorsWhere(test), ...tokens.filter(test)];
}

/** One table of the state that has an entry for each of some actors, by uuid. */
export class ActorTable<Value> {
  readonly #isListed: ActorTest;
  readonly #valueOf: (actor: Actor.Implementation) => Value | undefined;
  /** For each test of a value, the same test of an actor. The index knows a test by its identity. */
  readonly #actorTests = new WeakMap<object, ActorTest>();

  /** `isListed` passes every actor for which `valueOf` may give anything. */
  constructor(isListed: ActorTest, valueOf: (actor: Actor.Implementation) => Value | undefined) {
    this.#isListed = isListed;
    this.#valueOf = valueOf;
  }

  /** The table for one state. It reads no actor until that one's entry is asked for. */
  recordWith(tokens: Actor.Implementation[]): Record<string, Value> {
    const uuidsWhere = (test: ActorTest): string[] => actorsInPlay(test, tokens).map(({ uuid }) => uuid);
    return lazyRecord({
      read: (uuid) => {
        const actor = uuid.startsWith("Actor.") ? actorAt(uuid) : tokens.find((token) => token.uuid === uuid);
        return actor && this.#valueOf(actor);
      },
      keys: () => uuidsWhere(this.#isListed),
      keysWhere: (test) => uuidsWhere(this.#actorTestFor(test)),
    });
  }

  #actorTestFor(test: (value: Value) => boolean): ActorTest {
    const known = this.#actorTests.get(test);
    if (known) return known;
    const actorTest: ActorTest = (actor) => {
      const value = this.#valueOf(actor);
      return value !== undefined && test(value);
    };
    this.#actorTests.set(test, actorTest);
    return actorTest;
  }
}
