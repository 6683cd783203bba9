import { runningSource } from "../../data/day-stack/prepared";
import { journalAt } from "../../data/shared/lookup";
import { momentName, partyName, periodName, sceneName } from "../../i18n/day-stack";
import { nameOf } from "../../i18n/names";
import { t } from "../../i18n/translate";
import type { State } from "../../rules/core/state";
import { isOpen } from "../../rules/day-stack/opening";
import { planAhead, sceneOf } from "../../rules/day-stack/plan";
import { type Adventure, type Clock, currentScene, type Step } from "../../rules/day-stack/stack";
import { nextDue } from "../../rules/day-stack/timetable";
import { button, type Button, commandButton, iconButton } from "../shared/buttons";
import { linkButton } from "../shared/library";
import { track } from "../shared/tracks";
import { undoButton } from "../shared/undo";
import { addedTools, TRACKER_TOOLS } from "./member-views";
import { pinEffects } from "./pins";
import { foreseen, placesOf } from "./places";
import { unpinButton } from "./timetable";
import { lastOnStack } from "./undo";

// What the tracker folds away. Hidden things are left out of a player's context, so they cannot reach the markup.

function clockRow({ id: clock, name, size, ticks, hidden }: Clock): object {
  const { isGM } = game.user;
  const secrecy = t(hidden ? "IDLE.Do.show" : "IDLE.Do.hide", { name });
  const tools = [
    iconButton(
      "plus",
      t("IDLE.Do.tickOf", { name }),
      { command: { type: "tickClock", clock } },
      { refused: ticks >= size, repeats: true },
    ),
    iconButton(
      hidden ? "hidden" : "eye",
      secrecy,
      { command: { type: "hideClock", clock, hidden: !hidden } },
      { key: `hide ${clock}` },
    ),
    iconButton("cross", t("IDLE.Do.remove", { name }), { command: { type: "removeClock", clock } }),
  ];
  return {
    name,
    hidden,
    edit: isGM && button(t("IDLE.Do.edit", { name }), { ui: "editClock", about: { clock } }),
    track: track(
      "clock",
      name,
      ticks,
      size,
      isGM ? { set: { type: "setClock", clock, value: 0 }, step: { type: "tickClock", clock } } : null,
    ),
    tools: isGM ? tools : [],
  };
}

export function planButtons(state: State, [step]: readonly Step[]): Button[] {
  if (!step || !game.user.isGM) return [];

  return [
    commandButton(state, t("IDLE.Plan.play", { scene: partyName(step) }), sceneOf(step), { key: "play plan" }),
    button(t("IDLE.Plan.discard"), { command: { type: "pencil", scenes: [] } }, { look: "quiet" }),
  ];
}

function placeButton(place: string, at: number): Button {
  const click = game.user.isGM
    ? { ui: "lookAt" as const, about: { place, at } }
    : { ui: "openSheet" as const, about: { uuid: place } };
  return button(nameOf(place), click, { look: "quiet", icon: "pin" });
}

function pinRows({ stack, pins, clocks }: Adventure): object[] {
  const coming = pins.flatMap((pin) => [nextDue(pin, stack.next) ?? []].flat().map((at) => ({ pin, at })));
  return coming
    .toSorted((a, b) => a.at - b.at)
    .map(({ pin, at }) => {
      const name = momentName(at);
      const edit = iconButton("pencil", t("IDLE.Do.edit", { name }), { ui: "pin", about: { pin: pin.id } });
      return { text: pin.text, moment: name, effects: pinEffects(pin, clocks), tools: [edit, unpinButton(pin, name)] };
    });
}

/** A player has those that they have been shown. */
function handoutRows(): Button[][] {
  const journals = runningSource()?.handouts.flatMap((uuid) => journalAt(uuid) ?? []) ?? [];
  return journals
    .filter(({ visible }) => visible)
    .map(({ uuid: handout, name }) => {
      const show = iconButton("eye", t("IDLE.Do.show", { name }), { command: { type: "showHandout", handout, name } });
      return game.user.isGM ? [linkButton(handout), show] : [linkButton(handout)];
    });
}

function undoButtons(): Button[] {
  const last = game.user.isGM ? lastOnStack() : undefined;
  // Undoing the start is no slip of the hand, so that is left to its card and the history.
  if (!last || last.type === "start") return [];
  return [
    undoButton(last, { label: t(last.type === "scene" ? "IDLE.Do.undoScene" : "IDLE.Command.undo"), key: "undo" }),
  ];
}

export function boardContext(state: State, adventure: Adventure): object {
  const { isGM } = game.user;
  const { stack } = adventure;
  const playing = stack.chips.at(-1);
  const plan = planAhead(adventure);
  const then = foreseen(state, stack.next);
  const places = placesOf(state).map((place) => ({
    open: isOpen(then, place, stack.next),
    look: placeButton(place, stack.next),
  }));
  const visited = [...new Set(stack.members.map(({ place }) => place))].filter((place) => place in state.places);
  return {
    now: playing && t("IDLE.Stack.now", { scene: sceneName(playing), period: periodName(currentScene(stack)) }),
    here: isGM ? visited.map((place) => placeButton(place, currentScene(stack))) : [],
    places: places.toSorted((a, b) => Number(b.open) - Number(a.open)),
    openPlaces: places.filter(({ open }) => open).length,
    clocks: adventure.clocks.filter(({ hidden }) => isGM || !hidden).map(clockRow),
    plan: plan.map((step) => ({ kind: step.kind, label: partyName({ ...step, place: "" }) })),
    planButtons: [button(t("IDLE.Plan.open"), { ui: "plan" }, { icon: "pencil" }), ...planButtons(state, plan)],
    pins: isGM ? pinRows(adventure) : [],
    handouts: handoutRows(),
    addClock: button(t("IDLE.Command.addClock"), { ui: "addClock" }, { icon: "plus" }),
    pinTools: [
      button(t("IDLE.Command.pin"), { ui: "pin" }, { icon: "plus" }),
      button(t("IDLE.Do.timetable"), { ui: "timetable" }),
    ],
    sceneTools: isGM ? [button(t("IDLE.Do.split"), { ui: "scene" }, { icon: "split" }), ...undoButtons()] : [],
    tools: [button(t("IDLE.Do.story"), { ui: "story" }), button(t("IDLE.Do.history"), { ui: "history" })],
    gmTools: [
      button(t("IDLE.Command.addMember"), { ui: "addMember" }),
      button(t("IDLE.Command.moveDeadline"), { ui: "moveDeadline" }),
      button(t("IDLE.Do.planner"), { ui: "planner" }),
      ...addedTools("running"),
      button(t("IDLE.Command.end"), { ui: "end" }, { look: "danger" }),
    ],
  };
}

/** With no adventure running. */
export function emptyContext(): object {
  if (!game.user.isGM) return {};
  return {
    start: button(t("IDLE.Command.start"), { ui: "start" }, { look: "primary" }),
    prepared: TRACKER_TOOLS.flatMap((tools) => tools.prepared?.() ?? []),
    samples: addedTools("starts"),
    tools: [
      button(t("IDLE.Do.planner"), { ui: "planner" }),
      ...addedTools("between"),
      button(t("IDLE.Do.history"), { ui: "history" }),
    ],
  };
}
