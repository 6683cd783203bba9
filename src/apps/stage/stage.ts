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
import { periodOf, usualAt } from "../../rules/core/slots";
import type { State } from "../../rules/core/state";
import { isOpen } from "../../rules/day-stack/opening";
import { planAhead } from "../../rules/day-stack/plan";
import { type Adventure, currentScene } from "../../rules/day-stack/stack";
import { peopleMet, revealedIn } from "../day-stack/casebook";
import { nowContext } from "../day-stack/now";
import { destination } from "../day-stack/places";
import { button, type Click, iconButton, ownButton } from "../shared/buttons";
import type { DialogSpec, Form } from "../shared/form";
import { richView } from "../shared/rich";
import { Actions } from "../shared/ui-actions";
import { holderOf, mapHandlers } from "./map";

// What the whole table looks at. It needs no canvas, and with no map it is a list.

function facesOf(members: readonly string[]): object[] {
  return members.map((who) => ({ name: nameOf(who), img: pictureOf(who) }));
}

/** A GM picks the next scene's place, and a player pencils one in. */
function clickFor(adventure: Adventure, place: string): Click {
  const { next } = adventure.stack;
  if (game.user.isGM) return Actions.chooseDestination({ at: next, place });
  return { command: Commands.pencilIn({ kind: usualAt(next + planAhead(adventure).length), place }) };
}

function inPlay(state: State, adventure: Adventure, place: string): object {
  const { next } = adventure.stack;
  const isShut = !isOpen(stateForeseenAt(state, next), place, next);
  const steps = planAhead(adventure).flatMap((step, index) => (step.place === place ? [String(index + 1)] : []));
  const marks = [
    t(isShut ? "IDLE.Field.closed" : "IDLE.Place.open"),
    game.user.isGM && destination(next) === place && t("IDLE.Stage.next"),
    steps.length > 0 && t("IDLE.Stage.pencilled", { steps: joined(steps) }),
  ];
  return {
    shut: isShut,
    marks: marks.filter(Boolean),
    faces: facesOf(whoIsWhere(state).get(place) ?? []),
    click: JSON.stringify(clickFor(adventure, place)),
  };
}

function postcards(state: State, running: DayStackModel): object[] {
  const now = revealedIn(passagesIn(running.story)).filter(({ at }) => at === currentScene(running.stack));
  return [...whoIsWhere(state)].map(([place, members]) => {
    const location = isKnown(place) ? locationAt(place) : undefined;
    return {
      name: place ? nameOf(place) : t("IDLE.Stage.about"),
      img: pictureOf(place),
      description: richView(location?.description),
      faces: facesOf(members),
      people: peopleMet(now.filter(({ event }) => event.place === place)),
    };
  });
}

/** With `adventure`, it is that prepared adventure's map, to arrange. */
export function stage(form: Form, { adventure: uuid }: { adventure?: string }): DialogSpec {
  const state = stateKnownToUser(form.state);
  const holder = holderOf(uuid);
  const running = uuid ? undefined : runningStack();
  const title = t("IDLE.Stage.name");
  if (uuid && !game.user.isGM) return { title, fault: explain({ code: "gmOnly" }) };
  if (!holder) return { title, width: 980, fault: t("IDLE.Refusal.noAdventure") };

  const about = { adventure: uuid };
  const isArranging = game.user.isGM && (!running || form.answers.has("arranging"));
  const places = running ? placesInPlay(state) : (preparedAt(uuid ?? "")?.places.filter(locationAt) ?? []);
  const pins = places.map((place) => {
    const name = nameOf(place);
    const spot = holder.map ? holder.spots.find((each) => each.place === place) : undefined;
    // The button goes with its place from the list to the map. Its key takes the focus along.
    const extras = { key: `move ${place}` };
    const move = spot
      ? iconButton("cross", t("IDLE.Stage.takeOff", { name }), Actions.takeOffMap({ ...about, place }), extras)
      : iconButton("pin", t("IDLE.Stage.putOn", { name }), Actions.putOnMap({ ...about, place }), extras);
    return {
      place,
      name,
      spot,
      img: pictureOf(place),
      unknown: !!running && !isPublic(place),
      drag: game.user.isGM && JSON.stringify({ type: storage().contentKind, uuid: place }),
      click: JSON.stringify(Actions.openSheet({ uuid: place })),
      ...(state.adventure && running && !isArranging && inPlay(state, state.adventure, place)),
      movable: isArranging,
      move: isArranging && !!holder.map && move,
    };
  });
  const arrange = ownButton(t(isArranging ? "IDLE.Do.done" : "IDLE.Stage.arrange"), "act", "arrange", {
    look: "quiet",
    icon: "pencil",
    key: "arrange",
  });
  const picture = [
    button(t("IDLE.Stage.choosePicture"), Actions.chooseMap(about)),
    ...(holder.map ? [button(t("IDLE.Stage.noPicture"), Actions.clearMap(about), { look: "quiet" })] : []),
  ];
  const view = {
    partial: "idle-stage" as const,
    now: running && nowContext(state, running.stack),
    sky: running && periodOf(currentScene(running.stack)),
    map: holder.map,
    placed: pins.filter(({ spot }) => spot),
    listed: pins.filter(({ spot }) => !spot),
    postcards: running ? postcards(state, running) : [],
    hint: t(isArranging ? "IDLE.Stage.arrangeHint" : game.user.isGM ? "IDLE.Stage.gmHint" : "IDLE.Stage.playerHint"),
    tools: [
      ...(isArranging ? picture : []),
      ...(running && !isArranging ? [button(t("IDLE.Plan.open"), Actions.plan(), { look: "quiet" })] : []),
      ...(running && game.user.isGM ? [arrange] : []),
    ],
  };
  const toggle = async (): Promise<void> => {
    if (!form.answers.delete("arranging")) form.answers.set("arranging", true);
  };
  return { title, width: 980, ...mapHandlers(uuid), view, acts: { arrange: toggle } };
}
