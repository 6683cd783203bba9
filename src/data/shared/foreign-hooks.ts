// Our own hooks and other packages' are not in the types' list of Foundry's. Merging them into that list makes a union
// too large for the compiler (TS2590), so they go through here.

interface AnyHooks {
  once(hook: string, listener: (...given: never[]) => unknown): number;
  callAll(hook: string, ...given: unknown[]): unknown;
}

export function onceForeignHook(hook: string, listener: (...given: never[]) => unknown): void {
  (Hooks as AnyHooks).once(hook, listener);
}

export function callForeignHook(hook: string, ...given: unknown[]): void {
  (Hooks as AnyHooks).callAll(hook, ...given);
}
