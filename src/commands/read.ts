import { actorAt } from "../data/shared/lookup";
import type { Operation, Played, Store } from "../data/shared/operations";
import type { Accepted } from "../rules/core/decide";
import type { Sender, State } from "../rules/core/state";

let stores: readonly Store[] = [];

export function useStores(all: readonly Store[]): void {
  stores = all;
}

/** The world as the rules see it. It copies nothing. An unlinked token's actor is in it only if `named`. */
export function readState(named: readonly unknown[] = []): State {
  return Object.assign({}, ...stores.map((store) => store.read?.(named)));
}

export function operationsFor(before: State, decision: Accepted, command: Played): Operation[] {
  return stores.flatMap((store) => store.operations?.(before, decision, command) ?? []);
}

export function senderOf(user: User.Implementation = game.user): Sender {
  return { gm: user.isGM, owns: (uuid) => actorAt(uuid)?.testUserPermission(user, "OWNER") ?? false };
}

/** What operations need of any kind of document. */
export interface Writable {
  id: string | null;
  name?: string | null | undefined;
  parent: unknown;
  _source: object;
  toObject(): object;
}

export function documentAt(uuid: string): Writable | undefined {
  const found: unknown = foundry.utils.fromUuidSync(uuid, { strict: false });
  return found instanceof foundry.abstract.Document ? found : undefined;
}

/** The kind and id that a uuid ends in, and the uuid of what holds that document, if anything. */
export function splitUuid(uuid: string): { parent: string; kind: string; id: string } {
  const parts = uuid.split(".");
  const [kind = "", id = ""] = parts.splice(-2);
  return { parent: parts.join("."), kind, id };
}
