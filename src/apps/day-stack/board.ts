// The tracker's buttons and menus. Hidden things are left out of a player's context, so they cannot reach the markup.

import { Commands } from "../../commands/builders";
import { layersNow, listedIn } from "../../data/day-stack/layers";
import { placesInPlay } from "../../data/day-stack/places";
import { homeTown } from "../../data/day-stack/town";
import { journalAt } from "../../data/shared/lookup";
import { t } from "../../i18n/translate";
import { partsOfFeatures } from "../../installed";
import { lastOnStack } from "../../play/undo-guard";
import type { State } from "../../rules/core/state";
import type { Adventure } from "../../rules/day-stack/stack";
import { type Button, button, iconButton } from "../shared/buttons";
import { linkButton } from "../shared/library";
import { Actions } from "../shared/ui-actions";
import { undoButton } from "../shared/undo";
import { type ClockRow, clockRows } from "./clocks";
import { addedTools } from "./member-views";
import { stripButton } from "./strip";

/** The context of the `idle-toolbar` partial: a few buttons, and a menu of the rest in groups. */
interface Toolbar {
  views: Button[];
  menu: Button[][];
}

/** What the `idle-unusual` partial reads, beside the next scene's choices. */
export interface SceneTools {
  split: Button;
  skip: Button;
  undo: Button | undefined;
}

/** What the tracker offers during an adventure, beside the next scene. */
export interface BoardContext extends SceneTools {
  toolbar: Toolbar;

  clocks: ClockRow[];
  clockTools: Button[];
  /** The rows that the clocks and their menu fill, two to a row. */
  dialRows: number;
}

/** What the tracker offers with no adventure running. A player has only the toolbar. */
export interface EmptyContext {
  toolbar: Toolbar;
  adventures?: Button[][];
  starts?: Button[];
}

/** A player has those that they have been shown. */
export function handoutRows(): Button[][] {
  const journals = listedIn(layersNow(), "handouts").flatMap((uuid) => journalAt(uuid) ?? []);
  return journals
    .filter(({ visible }) => visible)
    .map(({ uuid: handout, name }) => {
      const show = iconButton("eye", t("IDLE.Do.show", { name }), { command: Commands.showHandout({ handout, name }) });
      return game.user.isGM ? [linkButton(handout), show] : [linkButton(handout)];
    });
}

function recordButtons(): Button[] {
  return [button(t("IDLE.Do.history"), Actions.history()), button(t("IDLE.Paper.stack"), Actions.printStack())];
}

function lastUndoButton(): Button | undefined {
  const last = game.user.isGM ? lastOnStack() : undefined;
  // Undoing the start is too much for one stray click, so that is left to its card and the history.
  if (!last || last.type === "start") return undefined;
  const label = t(last.type === "scene" ? "IDLE.Do.undoScene" : "IDLE.Command.undo");
  return undoButton(last, { label, key: "undo", look: "quiet" });
}

export function sceneTools(): SceneTools {
  return {
    split: button(t("IDLE.Do.split"), Actions.scene(), { icon: "split" }),
    skip: button(t("IDLE.Skip.open"), Actions.skipTo(), { icon: "skip" }),
    undo: lastUndoButton(),
  };
}

function runningMenu(): Button[][] {
  const plan = button(t("IDLE.Plan.open"), Actions.plan());
  const forEveryone = [...addedTools("always"), ...recordButtons(), stripButton()];
  if (!game.user.isGM) return [[plan], forEveryone];
  return [
    [
      plan,
      button(t("IDLE.Do.timetable"), Actions.timetable()),
      button(t("IDLE.Command.moveDeadline"), Actions.moveDeadline()),
      button(t("IDLE.Do.planner"), Actions.planner()),
      button(t("IDLE.Stack.members"), Actions.addMember()),
    ],
    addedTools("running"),
    forEveryone,
    [button(t("IDLE.Command.end"), Actions.end(), { look: "danger" })],
  ];
}

function stageButton(): Button {
  return button(t("IDLE.Stage.name"), Actions.stage(), { icon: "pin" });
}

export function boardContext(state: State, adventure: Adventure): BoardContext {
  const clocks = clockRows(adventure.clocks, state);
  const addClock = button(t("IDLE.Command.addClock"), Actions.addClock(), { icon: "plus" });
  const views = [stageButton(), button(t("IDLE.Do.story"), Actions.story(), { icon: "pencil" })];
  return {
    toolbar: { views, menu: runningMenu() },

    clocks,
    clockTools: game.user.isGM ? [...clocks.flatMap(({ edit }) => edit ?? []), addClock] : [],
    dialRows: Math.ceil((clocks.length + Number(game.user.isGM)) / 2),
    ...sceneTools(),
  };
}

/** The summer's tools are offered once an adventure has ended. */
export function emptyContext(state: State): EmptyContext {
  const { summer } = state;
  const hasStage = !!summer || !!homeTown() || placesInPlay(state).length > 0;
  const views = [...(hasStage ? [stageButton()] : []), ...addedTools("always")];
  if (!game.user.isGM) return { toolbar: { views, menu: [] } };
  const summerTools = [
    button(t("IDLE.Command.moveCalendar"), Actions.moveCalendar()),
    button(t("IDLE.Command.addClock"), Actions.addClock()),
  ];
  const preparing = [button(t("IDLE.Do.planner"), Actions.planner()), ...addedTools("between")];
  const adventures = partsOfFeatures("trackerTools").flatMap((tools) => tools.adventures?.() ?? []);
  const look = adventures.length > 0 ? undefined : "primary";
  return {
    toolbar: { views, menu: [...(summer ? [summerTools] : []), preparing, recordButtons()] },
    adventures,
    starts: [
      button(t("IDLE.Command.start"), Actions.start(), { look, tip: t("IDLE.Stack.unprepared") }),
      ...addedTools("starts"),
    ],
  };
}
