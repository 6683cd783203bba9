import { SYSTEM } from "../../data/system";
import { nameOf } from "../../play/names";
import { partyName } from "../../play/summary";
import { lastOnStack } from "../../play/undo";
import { momentName, periodName, sceneName, t } from "../../play/words";
import { planAhead, sceneOf } from "../../rules/day/plan";
import { type Adventure, type Clock, currentScene, type Step } from "../../rules/day/stack";
import { isOpen } from "../../rules/place/place";
import type { State } from "../../rules/state";
import { type Button, button, commandButton, iconButton } from "../kit/buttons";
import { track } from "../kit/tracks";
import { undoButton } from "../kit/undo";
import { placesOf } from "./places";

// What the tracker folds away. Hidden things are left out of a player's context, so they cannot reach the markup.

function clockRow({ id: clock, name, size, ticks, hidden }: Clock): object {
  const { isGM } = game.user;
  const secrecy = t(hidden ? "IDLE.Do.show" : "IDLE.Do.hide", { name });
  const tools = [
    iconButton(
      "plus",
      t("IDLE.Do.tickOf", { name }),
      { request: { type: "tickClock", clock } },
      { refused: ticks >= size, repeats: true },
    ),
    iconButton(
      hidden ? "hidden" : "eye",
      secrecy,
      { request: { type: "hideClock", clock, hidden: !hidden } },
      { key: `hide ${clock}` },
    ),
    iconButton("cross", t("IDLE.Do.remove", { name }), { request: { type: "removeClock", clock } }),
  ];
  return {
    name,
    hidden,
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
    button(t("IDLE.Plan.discard"), { request: { type: "pencil", scenes: [] } }, { look: "quiet" }),
  ];
}

function placeButton(place: string, at: number): Button {
  const click = game.user.isGM
    ? { errand: "lookAt" as const, about: { place, at } }
    : { errand: "openSheet" as const, about: { uuid: place } };
  return button(nameOf(place), click, { look: "quiet", icon: "pin" });
}

function undoButtons(): Button[] {
  const last = game.user.isGM ? lastOnStack() : undefined;
  if (!last) return [];
  return [
    undoButton(last, { label: t(last.type === "scene" ? "IDLE.Do.undoScene" : "IDLE.Command.undo"), key: "undo" }),
  ];
}

export function boardContext(state: State, adventure: Adventure): object {
  const { isGM } = game.user;
  const { stack } = adventure;
  const playing = stack.chips.at(-1);
  const plan = planAhead(adventure);
  const places = placesOf(state).map((place) => ({
    open: isOpen(state, place, stack.next),
    look: placeButton(place, stack.next),
  }));
  const visited = [...new Set(stack.members.map(({ place }) => place))].filter((place) => place in state.places);
  const pins = isGM ? adventure.pins.filter(({ at }) => at >= stack.next).toSorted((a, b) => a.at - b.at) : [];
  return {
    now: playing && t("IDLE.Stack.now", { scene: sceneName(playing), period: periodName(currentScene(stack)) }),
    here: isGM ? visited.map((place) => placeButton(place, currentScene(stack))) : [],
    places: places.toSorted((a, b) => Number(b.open) - Number(a.open)),
    openPlaces: places.filter(({ open }) => open).length,
    clocks: adventure.clocks.filter(({ hidden }) => isGM || !hidden).map(clockRow),
    plan: plan.map((step) => ({ kind: step.kind, label: partyName({ ...step, place: "" }) })),
    planButtons: [button(t("IDLE.Plan.open"), { errand: "plan" }, { icon: "pencil" }), ...planButtons(state, plan)],
    pins: pins.map(({ id, at, text }) => ({
      text,
      moment: momentName(at),
      remove: iconButton("cross", t("IDLE.Do.remove", { name: momentName(at) }), {
        request: { type: "unpin", pin: id },
      }),
    })),
    addClock: button(t("IDLE.Command.addClock"), { errand: "addClock" }, { icon: "plus" }),
    addPin: button(t("IDLE.Command.pin"), { errand: "pin" }, { icon: "plus" }),
    sceneTools: isGM ? [button(t("IDLE.Do.split"), { errand: "scene" }, { icon: "split" }), ...undoButtons()] : [],
    tools: [button(t("IDLE.Do.story"), { errand: "story" }), button(t("IDLE.Do.history"), { errand: "history" })],
    gmTools: [
      button(t("IDLE.Command.addMember"), { errand: "addMember" }),
      button(t("IDLE.Welcome.kids.name"), { errand: "makeKids" }),
      button(t("IDLE.Command.moveDeadline"), { errand: "moveDeadline" }),
      button(t("IDLE.Do.planner"), { errand: "planner" }),
      button(t("IDLE.Do.otherRolls"), { errand: "fortune" }),
      button(t("IDLE.Command.endNight"), { errand: "endNight" }),
      button(t("IDLE.Command.end"), { errand: "end" }, { look: "danger" }),
    ],
  };
}

export function sampleButton(sample: "summer" | "city", look?: Button["look"]): Button {
  return button(
    t(`IDLE.Welcome.${sample}.name`),
    { errand: "loadSample", about: { sample } },
    { look, price: t(`IDLE.Welcome.${sample}.hint`) },
  );
}

/** With no adventure running. A loaded sample keeps how to start it on its folder of places. */
export function emptyContext(): object {
  if (!game.user.isGM) return {};
  const prepared = game.folders.filter((folder) => !!foundry.utils.getProperty(folder, `flags.${SYSTEM}.start`));
  return {
    start: button(t("IDLE.Command.start"), { errand: "start" }, { look: "primary" }),
    samples: [
      ...prepared.map(({ id, name }) =>
        button(t("IDLE.Welcome.prepared", { name }), { errand: "startPrepared", about: { folder: id } }),
      ),
      sampleButton("summer"),
      sampleButton("city"),
    ],
    tools: [
      button(t("IDLE.Do.planner"), { errand: "planner" }),
      button(t("IDLE.Command.endNight"), { errand: "endNight" }),
      button(t("IDLE.Do.history"), { errand: "history" }),
    ],
  };
}
