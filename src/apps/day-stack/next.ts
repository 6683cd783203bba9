import { Commands } from "../../commands/builders";
import { explain } from "../../commands/explain";
import { placesInPlay } from "../../data/day-stack/places";
import { traitsOf } from "../../data/shared/traits";
import { chipName, momentName, partyName, sceneHint, wayName } from "../../i18n/day-stack";
import { type Line, priceLines, sentenceOf } from "../../i18n/lines";
import { nameOf, timeName } from "../../i18n/names";
import { joined, series, t, withAside } from "../../i18n/translate";
import { headline } from "../../i18n/wording";
import { rulebook } from "../../installed";
import { stateToPrice, withoutSecretWork } from "../../play/foresight";
import { membersOut } from "../../play/party";
import { type Accepted, rehearse } from "../../rules/core/decide";
import { eventsOf, type GameEvent } from "../../rules/core/events";
import { dayOf, SCENE_KINDS, type SceneKind } from "../../rules/core/slots";
import type { State } from "../../rules/core/state";
import { arrivalOf, backToTown, type NextScene, nextScene } from "../../rules/day-stack/next-scene";
import { nextWaking, planWithVotes, sceneForPick } from "../../rules/day-stack/plan";
import type { Adventure } from "../../rules/day-stack/stack";
import { journeyTo, scenesLeft } from "../../rules/day-stack/travel";
import { button, type Button, commandButton } from "../shared/buttons";
import type { ShownOption } from "../shared/form";
import { Actions } from "../shared/ui-actions";
import { gmChoice, sceneToPlay } from "./destination";
import { eventsSetOff } from "./event-prices";
import { placeOptions } from "./places";
import { catchUpButton } from "./world-time";

/** What a scene would cost or give. It leaves out the news, since players see it too. */
export function priceOf(events: readonly GameEvent[]): GameEvent[] {
  return events.filter((event) => traitsOf(event).priced);
}

/** The context of the `idle-choice` partial: one kind of scene that could be played next. */
interface Choice {
  kind: SceneKind;
  /** Tells it from the other choices. */
  key: string;
  label: string;
  /** Who goes where, if the party splits. */
  parties: string[];
  lines: Line[];
  tip: string;
  /** Why it cannot be played, or blank. */
  forbidden: string;
  /** Blank for a player. */
  click: string;
  overrule: Button | null;
  /** Sets the players' pick aside, or takes back what the GM has chosen. */
  change?: Button | undefined;
}

export interface NextContext {
  coming: string;
  /** For the GM, while the world's clock disagrees. */
  catchUp: Button | undefined;
  /** The big button. */
  usual: Choice;
  others: Choice[];
  /** The events that the usual choice would bring. */
  due: string[];
  destinations: ShownOption[];
  setDestination: string;
}

function labelOf(state: State, scene: NextScene): string {
  const { kind, place = "", back, each, night } = scene;
  const at = arrivalOf(state, membersOut(state), scene);
  const name = night ? t("IDLE.Now.night") : chipName(state.adventure?.stack ?? {}, at, kind);
  if (back) return t("IDLE.Way.back", { scene: name });
  if (each) return t("IDLE.Now.split", { scene: name });
  if (night && place) return t("IDLE.Now.nightAt", { place: nameOf(place) });
  return partyName({ kind, name, place });
}

/** Who goes where if the party splits, and when a journey would end. */
function partiesOf(state: State, scene: NextScene): string[] {
  const { at, each = [] } = scene;
  const out = membersOut(state);
  const arrival = arrivalOf(state, out, scene);
  const places = new Set(each.map(({ place }) => place).filter(Boolean));
  const parties = [...places].map((place) => {
    const going = out.filter(({ id }) => each.some((errand) => errand.member === id && errand.place === place));
    const who = joined(going.map(({ id }) => nameOf(id)));
    const { scenes, arrival: theirs } = journeyTo(state, going, place, at);
    if (theirs > arrival) return headline(who, withAside(wayName(place), t("IDLE.Way.away", { count: scenes })));
    return t("IDLE.Now.at", { who, place: nameOf(place) });
  });
  const time = dayOf(arrival) === dayOf(at) ? timeName(arrival) : momentName(arrival);
  return arrival > at ? [...parties, t("IDLE.Way.arrival", { time })] : parties;
}

/** A price goes only as far as the click does, so a journey that will be interrupted says how much of it is left. */
function restOfTheWay({ state, events }: Accepted): Line[] {
  if (eventsOf(events, "stopped", "stoppedUnseen").length === 0) return [];
  const count = Math.max(0, ...membersOut(state).map((seat) => scenesLeft(state, seat)));
  return count > 0 ? [{ who: "", text: t("IDLE.Way.stops", { count }), tone: "cost" }] : [];
}

function choiceOf(state: State, command: NextScene, isBig: boolean): Choice {
  const { kind } = command;
  const decision = rehearse(rulebook(), stateToPrice(state), withoutSecretWork(command));
  const lines = decision.ok ? [...priceLines(priceOf(decision.events)), ...restOfTheWay(decision)] : [];
  const overrulable = !decision.ok && game.user.isGM && decision.refusal.code !== "lastDay";
  return {
    kind,
    key: kind,
    label: labelOf(state, command),
    // To save room, only the big button and warnings say whom a line is about. The tooltip has the rest.
    parties: isBig ? partiesOf(state, command) : [],
    lines: lines.map((line) => (isBig || line.tone === "warning" ? line : { ...line, who: "" })),
    tip: lines.some(({ who }) => who) ? series(lines.map(sentenceOf)) : sceneHint(state, kind),
    forbidden: decision.ok ? "" : explain(decision.refusal),
    click: game.user.isGM ? JSON.stringify({ command }) : "",
    overrule: overrulable
      ? button(t("IDLE.Do.overrule"), Actions.scene({ kind, overrule: true }), { look: "quiet" })
      : null,
  };
}

function changeButton(state: State, adventure: Adventure, scene: NextScene): Button | undefined {
  if (!game.user.isGM) return undefined;
  const choice = gmChoice(state);
  const extras = { look: "quiet", key: "change" } as const;
  if (choice.place || choice.each.length > 0 || choice.aside) {
    return button(t("IDLE.Now.clear"), Actions.clearDestination(), extras);
  }
  const usual = nextScene(rulebook(), state, adventure, { ...choice, aside: true });
  const isPicked = usual.kind !== scene.kind || usual.place !== scene.place;
  return isPicked ? button(t("IDLE.Now.setAside"), Actions.setPickAside({ at: scene.at }), extras) : undefined;
}

/** For the GM, while there is a plan: the big button's twin, and one that discards the plan. */
export function planButtons(state: State, adventure: Adventure): Button[] {
  if (!game.user.isGM || planWithVotes(state, adventure).length === 0) return [];
  const scene = sceneToPlay(state, adventure);
  // The usual tip would tell of made-up dice.
  const wages = scene.work && { tip: series(choiceOf(state, scene, true).lines.map(sentenceOf)) };
  return [
    commandButton(state, t("IDLE.Plan.play", { scene: labelOf(state, scene) }), scene, { key: "play plan", ...wages }),
    button(t("IDLE.Plan.discard"), { command: Commands.pencil({ scenes: [] }) }, { look: "quiet" }),
  ];
}

/** Each is open or closed for the scene that choosing it would be for. */
function destinationsOf(state: State, adventure: Adventure): ShownOption[] {
  const chosen = gmChoice(state).place;
  const scenes = new Set([adventure.stack.next, nextWaking(adventure)]);
  const places = placesInPlay(state);
  const options = [...scenes].flatMap((at) => {
    const forThen = places.filter((place) => sceneForPick(state, adventure, place) === at);
    return placeOptions(state, at, forThen);
  });
  return options.map((option) => ({ ...option, chosen: option.value === chosen }));
}

/** What can be played next. */
export function nextContext(state: State, adventure: Adventure): NextContext {
  const { next } = adventure.stack;
  const scene = sceneToPlay(state, adventure);
  const { night } = scene;
  const kinds = SCENE_KINDS.filter((kind) => night || kind !== scene.kind);
  const others = kinds.map((kind) => choiceOf(state, sceneToPlay(state, adventure, kind), false));
  const back = scene.back ? undefined : backToTown(rulebook(), state, adventure);
  return {
    coming: t("IDLE.Now.next", { time: timeName(next) }),
    catchUp: catchUpButton(state),
    usual: { ...choiceOf(state, scene, true), change: changeButton(state, adventure, scene) },
    others: back ? [{ ...choiceOf(state, back, false), key: "back" }, ...others] : others,
    due: eventsSetOff(state, scene),
    destinations: game.user.isGM ? destinationsOf(state, adventure) : [],
    setDestination: JSON.stringify(Actions.chooseDestination({ at: next, place: "" })),
  };
}
