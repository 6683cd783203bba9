// What the whole table looks at. It needs no canvas, and with no map it is a list.

import { Commands } from "../../commands/builders";
import { explain } from "../../commands/explain";
import { type DayStackModel, runningStack } from "../../data/day-stack/model";
import { placesInPlay } from "../../data/day-stack/places";
import { preparedAt } from "../../data/day-stack/prepared";
import { passagesIn } from "../../data/day-stack/story";
import { locationAt } from "../../data/place/model";
import { isKnown, isPublic, nameOf, pictureOf } from "../../i18n/names";
import { joined, t } from "../../i18n/translate";
import { storage } from "../../installed";
import { stateForeseenAt, stateKnownToUser } from "../../play/foresight";
import { whoIsWhere } from "../../play/party";
import { type Period, periodOf, usualAt } from "../../rules/core/slots";
import type { State } from "../../rules/core/state";
import { isOpen } from "../../rules/day-stack/opening";
import { planAhead } from "../../rules/day-stack/plan";
import { type Adventure, currentScene } from "../../rules/day-stack/stack";
import { peopleMet, revealedIn } from "../day-stack/casebook";
import { nowContext, type NowContext } from "../day-stack/now";
import { destination } from "../day-stack/places";
import { textsAmong } from "../place/entries";
import { button, type Button, type Click, iconButton, ownButton } from "../shared/buttons";
import type { DialogSpec, Form } from "../shared/form";
import { type Rich, richView } from "../shared/rich";
import { Actions } from "../shared/ui-actions";
import { mapHandlers, type MapHolder, mapHolderOf, type Point } from "./map";

const WIDTH = 980;

interface Face {
  name: string;
  img: string | undefined;
}

/** What a place shows, and does, only during play. */
interface SpotInPlay {
  shut: boolean;
  marks: string[];
  faces: Face[];
  click: string;
}

/** The context of the `idle-spot` partial: one place, on the map or in the list beside it. */
interface SpotView extends Partial<SpotInPlay> {
  place: string;
  name: string;
  img: string | undefined;
  spot: Point | undefined;
  /** The players do not know of it. */
  unknown: boolean;
  drag: string | false;
  movable: boolean;
  move: Button | undefined;
}

/** Where some of the members are now. */
interface Postcard {
  name: string;
  img: string | undefined;
  description: Rich | undefined;
  faces: Face[];
  people: Button[];
}

/** The context of the `idle-stage` partial. */
interface StageContext {
  now: NowContext | undefined;
  sky: Period | undefined;
  map: string;
  placed: SpotView[];
  listed: SpotView[];
  postcards: Postcard[];
  hint: string;
  tools: Button[];
}

/** What the stage is drawn from. It shows either the `running` adventure or a `prepared` one, by its uuid. */
interface Staging {
  state: State;
  holder: MapHolder;
  running: DayStackModel | undefined;
  prepared: string | undefined;
  isArranging: boolean;
}

function memberFaces(members: readonly string[]): Face[] {
  return members.map((who) => ({ name: nameOf(who), img: pictureOf(who) }));
}

/** A GM picks the next scene's place, and a player pencils one in. */
function clickFor(adventure: Adventure, place: string): Click {
  const { next } = adventure.stack;
  if (game.user.isGM) return Actions.chooseDestination({ at: next, place });
  return { command: Commands.pencilIn({ kind: usualAt(next + planAhead(adventure).length), place }) };
}

function spotInPlay(state: State, adventure: Adventure, place: string): SpotInPlay {
  const { next } = adventure.stack;
  const shut = !isOpen(stateForeseenAt(state, next), place, next);
  const steps = planAhead(adventure).flatMap((step, index) => (step.place === place ? [String(index + 1)] : []));
  const marks = textsAmong([
    t(shut ? "IDLE.Field.closed" : "IDLE.Place.open"),
    game.user.isGM && destination(next) === place && t("IDLE.Stage.next"),
    steps.length > 0 && t("IDLE.Stage.pencilled", { steps: joined(steps) }),
  ]);
  const faces = memberFaces(whoIsWhere(state).get(place) ?? []);
  return { shut, marks, faces, click: JSON.stringify(clickFor(adventure, place)) };
}

function moveButton(adventure: string | undefined, place: string, isOnMap: boolean): Button {
  const name = nameOf(place);
  // The button goes with its place from the list to the map. Its key takes the focus along.
  const extras = { key: `move ${place}` };
  return isOnMap
    ? iconButton("cross", t("IDLE.Stage.takeOff", { name }), Actions.takeOffMap({ adventure, place }), extras)
    : iconButton("pin", t("IDLE.Stage.putOn", { name }), Actions.putOnMap({ adventure, place }), extras);
}

function spotView({ state, holder, running, prepared, isArranging }: Staging, place: string): SpotView {
  const spot = holder.map ? holder.spots.find((each) => each.place === place) : undefined;
  const view: SpotView = {
    place,
    name: nameOf(place),
    img: pictureOf(place),
    spot,
    unknown: !!running && !isPublic(place),
    drag: game.user.isGM && JSON.stringify({ type: storage().contentKind, uuid: place }),
    click: JSON.stringify(Actions.openSheet({ uuid: place })),
    movable: isArranging,
    move: isArranging && holder.map ? moveButton(prepared, place, !!spot) : undefined,
  };
  if (!state.adventure || !running || isArranging) return view;
  return { ...view, ...spotInPlay(state, state.adventure, place) };
}

function postcardsOf(state: State, running: DayStackModel): Postcard[] {
  const revealedNow = revealedIn(passagesIn(running.story)).filter(({ at }) => at === currentScene(running.stack));
  return [...whoIsWhere(state)].map(([place, members]) => {
    const location = isKnown(place) ? locationAt(place) : undefined;
    return {
      name: place ? nameOf(place) : t("IDLE.Stage.about"),
      img: pictureOf(place),
      description: richView(location?.description),
      faces: memberFaces(members),
      people: peopleMet(revealedNow.filter(({ event }) => event.place === place)),
    };
  });
}

function toolsOf({ holder, running, prepared: adventure, isArranging }: Staging): Button[] {
  const tools: Button[] = [];
  if (isArranging) tools.push(button(t("IDLE.Stage.choosePicture"), Actions.chooseMap({ adventure })));
  if (isArranging && holder.map) {
    tools.push(button(t("IDLE.Stage.noPicture"), Actions.clearMap({ adventure }), { look: "quiet" }));
  }
  if (running && !isArranging) tools.push(button(t("IDLE.Plan.open"), Actions.plan(), { look: "quiet" }));
  if (running && game.user.isGM) {
    const label = t(isArranging ? "IDLE.Do.done" : "IDLE.Stage.arrange");
    tools.push(ownButton(label, "act", "arrange", { look: "quiet", icon: "pencil", key: "arrange" }));
  }
  return tools;
}

function stageContext(staging: Staging): StageContext {
  const { state, holder, running, prepared, isArranging } = staging;
  const places = running ? placesInPlay(state) : (preparedAt(prepared ?? "")?.places.filter(locationAt) ?? []);
  const spots = places.map((place) => spotView(staging, place));
  const playHint = t(game.user.isGM ? "IDLE.Stage.gmHint" : "IDLE.Stage.playerHint");
  return {
    now: running && nowContext(state, running.stack),
    sky: running && periodOf(currentScene(running.stack)),
    map: holder.map,
    placed: spots.filter(({ spot }) => spot),
    listed: spots.filter(({ spot }) => !spot),
    postcards: running ? postcardsOf(state, running) : [],
    hint: isArranging ? t("IDLE.Stage.arrangeHint") : playHint,
    tools: toolsOf(staging),
  };
}

/** With `adventure`, it is that prepared adventure's map, to arrange. */
export function stage(form: Form, { adventure: prepared }: { adventure?: string }): DialogSpec {
  const title = t("IDLE.Stage.name");
  if (prepared && !game.user.isGM) return { title, fault: explain({ code: "gmOnly" }) };
  const holder = mapHolderOf(prepared);
  if (!holder) return { title, width: WIDTH, fault: t("IDLE.Refusal.noAdventure") };

  const running = prepared ? undefined : runningStack();
  const isArranging = game.user.isGM && (!running || form.answers.has("arranging"));
  const context = stageContext({ state: stateKnownToUser(form.state), holder, running, prepared, isArranging });
  const arrange = async (): Promise<void> => {
    if (form.answers.has("arranging")) form.answers.delete("arranging");
    else form.answers.set("arranging", true);
  };
  return {
    title,
    width: WIDTH,
    view: { partial: "idle-stage", ...context },
    acts: { arrange },
    ...mapHandlers(prepared),
  };
}
