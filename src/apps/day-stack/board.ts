import { Commands } from "../../commands/builders";
import { placesInPlay } from "../../data/day-stack/places";
import { runningSource } from "../../data/day-stack/prepared";
import { journalAt } from "../../data/shared/lookup";
import { momentName, partyName } from "../../i18n/day-stack";
import { nameOf } from "../../i18n/names";
import { t } from "../../i18n/translate";
import { partsOfFeatures } from "../../installed";
import { stateForeseenAt } from "../../play/foresight";
import { lastOnStack } from "../../play/undo-guard";
import type { State } from "../../rules/core/state";
import { isOpen } from "../../rules/day-stack/opening";
import { planAhead, sceneOf } from "../../rules/day-stack/plan";
import { type Adventure, currentScene, type Step } from "../../rules/day-stack/stack";
import { nextDue } from "../../rules/day-stack/timetable";
import { type Button, button, commandButton, iconButton } from "../shared/buttons";
import { linkButton } from "../shared/library";
import { Actions } from "../shared/ui-actions";
import { undoButton } from "../shared/undo";
import { clockRows } from "./clocks";
import { addedTools } from "./member-views";
import { pinEffects } from "./timed-events";
import { unpinButton } from "./timetable";

// What the tracker folds away. Hidden things are left out of a player's context, so they cannot reach the markup.

export function planButtons(state: State, [step]: readonly Step[]): Button[] {
  if (!step || !game.user.isGM) return [];

  return [
    commandButton(state, t("IDLE.Plan.play", { scene: partyName(step) }), sceneOf(step), { key: "play plan" }),
    button(t("IDLE.Plan.discard"), { command: Commands.pencil({ scenes: [] }) }, { look: "quiet" }),
  ];
}

function placeButton(place: string, at: number): Button {
  const click = game.user.isGM ? Actions.lookAt({ place, at }) : Actions.openSheet({ uuid: place });
  return button(nameOf(place), click, { look: "quiet", icon: "pin" });
}

function pinRows({ stack, pins, clocks }: Adventure): object[] {
  const coming = pins.flatMap((pin) => {
    const at = nextDue(pin, stack.next);
    return at === null ? [] : [{ pin, at }];
  });
  return coming
    .toSorted((a, b) => a.at - b.at)
    .map(({ pin, at }) => {
      const name = momentName(at);
      const edit = iconButton("pencil", t("IDLE.Do.edit", { name }), Actions.pin({ pin: pin.id }));
      return { text: pin.text, moment: name, effects: pinEffects(pin, clocks), tools: [edit, unpinButton(pin, name)] };
    });
}

/** A player has those that they have been shown. */
export function handoutRows(): Button[][] {
  const journals = runningSource()?.handouts.flatMap((uuid) => journalAt(uuid) ?? []) ?? [];
  return journals
    .filter(({ visible }) => visible)
    .map(({ uuid: handout, name }) => {
      const show = iconButton("eye", t("IDLE.Do.show", { name }), { command: Commands.showHandout({ handout, name }) });
      return game.user.isGM ? [linkButton(handout), show] : [linkButton(handout)];
    });
}

function printButton(): Button {
  return button(t("IDLE.Paper.stack"), Actions.printStack());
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
  const plan = planAhead(adventure);
  const then = stateForeseenAt(state, stack.next);
  const places = placesInPlay(state).map((place) => ({
    open: isOpen(then, place, stack.next),
    look: placeButton(place, stack.next),
  }));
  const visited = [...new Set(stack.members.map(({ place }) => place))].filter((place) => place in state.places);
  return {
    views: [
      button(t("IDLE.Stage.name"), Actions.stage(), { icon: "pin" }),
      button(t("IDLE.Do.story"), Actions.story(), { icon: "pencil" }),
    ],
    here: isGM ? visited.map((place) => placeButton(place, currentScene(stack))) : [],
    places: places.toSorted((a, b) => Number(b.open) - Number(a.open)),
    openPlaces: places.filter(({ open }) => open).length,
    clocks: clockRows(adventure.clocks),
    plan: plan.map((step) => ({ kind: step.kind, label: partyName({ ...step, place: "" }) })),
    planButtons: [button(t("IDLE.Plan.open"), Actions.plan(), { icon: "pencil" }), ...planButtons(state, plan)],
    pins: isGM ? pinRows(adventure) : [],
    handouts: handoutRows(),
    addClock: button(t("IDLE.Command.addClock"), Actions.addClock(), { icon: "plus" }),
    pinTools: [
      button(t("IDLE.Command.pin"), Actions.pin(), { icon: "plus" }),
      button(t("IDLE.Do.timetable"), Actions.timetable()),
    ],
    sceneTools: isGM ? [button(t("IDLE.Do.split"), Actions.scene(), { icon: "split" }), ...undoButtons()] : [],
    tools: [...addedTools("always"), button(t("IDLE.Do.history"), Actions.history()), printButton()],
    gmTools: [
      button(t("IDLE.Command.addMember"), Actions.addMember()),
      button(t("IDLE.Command.moveDeadline"), Actions.moveDeadline()),
      button(t("IDLE.Do.planner"), Actions.planner()),
      ...addedTools("running"),
      button(t("IDLE.Command.end"), Actions.end(), { look: "danger" }),
    ],
  };
}

/** With no adventure running. */
export function emptyContext(): object {
  if (!game.user.isGM) return { always: addedTools("always") };
  return {
    always: addedTools("always"),
    start: button(t("IDLE.Command.start"), Actions.start(), { look: "primary" }),
    prepared: partsOfFeatures("trackerTools").flatMap((tools) => tools.prepared?.() ?? []),
    samples: addedTools("starts"),
    tools: [
      button(t("IDLE.Do.planner"), Actions.planner()),
      ...addedTools("between"),
      button(t("IDLE.Do.history"), Actions.history()),
      printButton(),
    ],
  };
}
