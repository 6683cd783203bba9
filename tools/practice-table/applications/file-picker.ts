import { game } from "../client/state.ts";
import { askFor } from "./dialog.ts";
import { el } from "./dom.ts";

interface Config {
  current?: unknown;
  callback?(path: string, picker: FilePicker): unknown;
}

/** The table has no files to list, so it asks for a path. */
export class FilePicker {
  static get implementation(): typeof FilePicker {
    return FilePicker;
  }

  readonly #config: Config;

  constructor(config: Config = {}) {
    this.#config = config;
  }

  /** As in Foundry, nothing at all happens for a user who may not browse files. */
  async browse(): Promise<this> {
    if (game.user.can("FILES_BROWSE")) void this.#ask();
    return this;
  }

  render(): Promise<this> {
    return this.browse();
  }

  async #ask(): Promise<void> {
    const { current } = this.#config;
    const path = el("input", { type: "text", name: "path", value: typeof current === "string" && current });
    const answer = await askFor("Choose an image", "Select", [el("label", {}, "Image path", path)]);
    if (answer) await this.#config.callback?.(String(answer.path), this);
  }
}
