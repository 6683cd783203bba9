import { ApplicationV2 } from "../applications/application.ts";
import { button, el } from "../applications/dom.ts";
import { ui } from "../applications/sidebar-tab.ts";
import type { User } from "../client/documents/user.ts";
import { Hooks } from "../client/hooks.ts";
import { game } from "../client/state.ts";
import type { Data } from "../common/objects.ts";
import { picture } from "./picture.ts";
import { openDocument } from "./readers.ts";

const presence = (user: User): HTMLElement =>
  el("li", { style: `--user: ${user.color}` }, user.name, user.isSelf && " (you)");

/** Where Foundry has its map: the players' characters, and who is here. */
export class Board extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { id: "table-top", window: { frame: false, positioned: false } };

  #shown = "";

  override async _onFirstRender(): Promise<void> {
    for (const hook of ["pauseGame", "userConnected", "updateUser", "createActor", "updateActor", "deleteActor"])
      Hooks.on(hook, () => this.render());
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const cast = game.actors
      .filter((actor) => actor.visible && actor.hasPlayerOwner)
      .map((actor) => {
        const player = game.users.find((user) => user.character === actor);
        const caption = el("small", {}, player?.isSelf ? "Yours" : (player?.name ?? ""));
        return el(
          "button",
          { type: "button", "data-uuid": actor.uuid, onclick: () => openDocument(actor) },
          picture(actor),
          el("span", {}, actor.name),
          caption,
        );
      });
    const gmHint = game.users.activeGM ? "" : " No GM is here: take the GM's seat above, in this tab or another.";
    const hint = cast.length
      ? `Pick a character to open their sheet.${gmHint}`
      : `Nobody has a character yet.${gmHint}`;
    return [
      el("h1", {}, game.system.title),
      el("p", {}, hint),
      el("p", { id: "pause", hidden: !game.paused }, "Game paused"),
      el("div", { class: "table-cast" }, ...cast),
      button("Show the tracker", () => ui.combat?.activate()),
      el(
        "ul",
        { id: "players", "aria-label": "At the table" },
        ...game.users.filter((user) => user.active).map(presence),
      ),
    ];
  }

  /** Most updates change nothing here, and redrawing would take the focus away. */
  override _replaceHTML(nodes: HTMLElement[], content: HTMLElement): void {
    const html = nodes.map((node) => node.outerHTML).join("");
    if (html !== this.#shown) content.replaceChildren(...nodes);
    this.#shown = html;
  }
}
