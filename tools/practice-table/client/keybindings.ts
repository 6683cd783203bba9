import { game } from "./state.ts";

interface Key {
  key: string;
  modifiers?: string[];
}

interface Binding {
  name: string;
  editable?: Key[];
  uneditable?: Key[];
  restricted?: boolean;
  onDown?(context: Key): unknown;
}

export class Keybindings {
  readonly actions = new Map<string, Binding>();
  #closed = false;

  register(namespace: string, action: string, binding: Binding): void {
    if (this.#closed) throw new Error("You cannot register a Keybinding after the setup hook.");
    this.actions.set(`${namespace}.${action}`, binding);
  }

  get(namespace: string, action: string): Key[] {
    const binding = this.actions.get(`${namespace}.${action}`);
    if (!binding) throw new Error("This is not a registered keybind action");
    return [...(binding.uneditable ?? []), ...(binding.editable ?? [])].map((key) => ({ modifiers: [], ...key }));
  }

  initialize(): void {
    this.#closed = true;
  }

  /** Offers a key press to each binding in turn; true if one consumed it. */
  press(key: string, modifiers: string[]): boolean {
    const matches = (bound: Key): boolean =>
      bound.key === key && String(bound.modifiers?.toSorted() ?? "") === String(modifiers.toSorted());
    return [...this.actions.values()]
      .filter(({ restricted }) => !restricted || game.user.isGM)
      .filter(({ editable = [], uneditable = [] }) => [...editable, ...uneditable].some(matches))
      .some((binding) => binding.onDown?.({ key, modifiers }));
  }
}
