// Handlebars helpers are global, and some packages replace Foundry's `or` or `eq` with ones that work differently. So our
// templates use helpers under names of our own.

import { langKey } from "../../data/shared/package";

/** Handlebars passes its own options after a helper's arguments. */
function argumentsOf(given: unknown[]): unknown[] {
  return given.slice(0, -1);
}

/** During `init`. */
export function registerHelpers(): void {
  Handlebars.registerHelper({
    "idle-t": (key: string, { hash }: { hash: Record<string, string> }) =>
      foundry.utils.isEmpty(hash) ? game.i18n.localize(langKey(key)) : game.i18n.format(langKey(key), hash),
    "idle-eq": (a: unknown, b: unknown) => a === b,
    "idle-gt": (a: number, b: number) => a > b,
    "idle-not": (value: unknown) => !value,
    "idle-and": (...given: unknown[]) => argumentsOf(given).every(Boolean),
    "idle-or": (...given: unknown[]) => argumentsOf(given).some(Boolean),
    "idle-concat": (...given: unknown[]) => argumentsOf(given).join(""),
    "idle-ifThen": (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
    "idle-checked": (value: unknown) => (value ? "checked" : ""),
    "idle-object": ({ hash }: { hash: object }) => hash,
  });
}
