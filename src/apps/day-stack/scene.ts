import { Commands } from "../../commands/builders";
import { placesInPlay } from "../../data/day-stack/places";
import { chipName, momentName } from "../../i18n/day-stack";
import { nameOf } from "../../i18n/names";
import { t, withAside } from "../../i18n/translate";
import { rulebook } from "../../installed";
import { membersOut } from "../../play/party";
import type { FieldsOf } from "../../rules/core/rulebook";
import { SCENE_KINDS, type SceneKind, SCENES, usualAt } from "../../rules/core/slots";
import type { State } from "../../rules/core/state";
import { memberAt } from "../../rules/day-stack/member";
import type { NextScene } from "../../rules/day-stack/next-scene";
import { goingRates, paysTheirWay } from "../../rules/day-stack/rates";
import { type Bed, type Means, MEANS, type Seat } from "../../rules/day-stack/stack";
import { distanceOf, isAfield, journeyTo } from "../../rules/day-stack/travel";
import { type DialogSpec, type Form, type Option, optionsOf } from "../shared/form";
import { sceneToPlay } from "./destination";
import { placeOptions } from "./places";

/** What one member does differently from everyone else. */
type OwnScene = NonNullable<FieldsOf<"scene">["each"]>[number];

function withBlank<Value extends string>(blankLabel: string, among: Option<Value>[]): Option<Value | "">[] {
  return [{ value: "", label: blankLabel }, ...among];
}

/** Stands for the town in a list of places. */
const TOWN = "town";

/** The places that these members can be sent to. For any who are out of town, no place means as they are. */
function destinations(state: State, at: number, seats: readonly Seat[]): Option[] {
  const places = placeOptions(state, at, undefined, seats);
  if (!seats.some((seat) => isAfield(state, seat))) return [{ value: "", label: t("IDLE.Stack.nowhere") }, ...places];
  const { scenes: count } = journeyTo(state, seats, "", at);
  const town = withAside(t("IDLE.Way.town"), t("IDLE.Way.away", { count }));
  return [{ value: "", label: t("IDLE.Way.carryOn") }, ...(count > 0 ? [{ value: TOWN, label: town }] : []), ...places];
}

function optionFor({ place = "", back }: { place?: string; back?: true }): string {
  return back ? TOWN : place;
}

function fieldsFor(option: string): Pick<OwnScene, "place" | "back"> {
  return option === TOWN ? { back: true } : { place: option };
}

function askMember(form: Form, member: string, everyones: SceneKind, places: Option[], sentTo = "same"): OwnScene {
  const described = memberAt(rulebook(), form.state, member);
  const { means: ownMeans = {}, beds: ownBeds = [] } = described ?? {};
  const mayPayRates = !!goingRates(form.state) && paysTheirWay(described);
  // A field's label is found from what follows the last dot in its name.
  const id = member.replaceAll(".", "-");
  const asEveryone = t("IDLE.Stack.asEveryone");
  const asUsual = t("IDLE.Stack.usual");
  form.section(nameOf(member), { boxed: true, columns: 3 });

  const stack = form.state.adventure?.stack;
  const kinds = optionsOf(SCENE_KINDS, (each) => chipName(stack ?? {}, stack?.next ?? 1, each));
  const kind = form.pick("select", `${id}.scene`, withBlank(asEveryone, kinds), "") || everyones;
  const own: OwnScene = { member, kind };
  if (places.length > 1) {
    const place = form.pick("select", `${id}.place`, [{ value: "same", label: asEveryone }, ...places], sentTo);
    if (place !== "same") Object.assign(own, fieldsFor(place));
  }

  if (form.state.options.timeOnly) return own;
  const { need } = SCENES[kind];
  if (need === "meal") {
    const means: Means[] = [...MEANS.filter((each) => each in ownMeans), "eatery"];
    if (mayPayRates) means.push("town");
    const among = optionsOf(means, (each) => t(`IDLE.Event.ate.${each}`));
    own.means = form.pick("select", `${id}.means`, withBlank(asUsual, among), "") || undefined;
  } else if (need === "sleep") {
    const beds: Bed[] = [...ownBeds.filter((each) => each !== "town" || mayPayRates), "rough"];
    const among = optionsOf(beds, (each) => t(`IDLE.Event.slept.${each}`));
    own.bed = form.pick("select", `${id}.bed`, withBlank(asUsual, among), "") || undefined;
  }
  return own;
}

/** A scene in full: a split party, who pays how, whose bed, and the GM's overruling. */
export function scene(form: Form, about: { kind?: SceneKind; place?: string; overrule?: boolean }): DialogSpec {
  const { adventure } = form.state;
  const toPlay = (kind?: SceneKind): NextScene | undefined =>
    adventure ? sceneToPlay(form.state, adventure, kind) : undefined;
  // Its choices are for one slot, so it is refused once the stack has moved.
  const at = form.fixed("at", adventure?.stack.next ?? 1);
  const kind = form.pick(
    "pills",
    "scene",
    optionsOf(SCENE_KINDS, (each) => chipName(adventure?.stack ?? {}, at, each)),
    about.kind ?? toPlay()?.kind ?? usualAt(at, adventure?.stack.day),
  );
  const { each: errands = [], ...planned } = toPlay(kind) ?? {};
  const everyones = optionFor(planned);
  const out = membersOut(form.state);
  const places = destinations(form.state, at, out);
  const place = places.length > 1 ? form.pick("select", "place", places, about.place ?? everyones, { wide: true }) : "";
  const hasRules = !form.state.options.timeOnly;
  const overrule = hasRules && form.check("overrule", about.overrule);
  const waive = hasRules && form.check("waive");
  // A place for everyone, chosen here, ends the split that the dialog opened with.
  const sentTo = (who: string): string | undefined => {
    const errand = errands.find(({ member }) => member === who);
    return errand && !place ? optionFor(errand) : undefined;
  };
  const mayTravel = placesInPlay(form.state).some((each) => distanceOf(form.state, each) > 0);
  const oneScene = mayTravel && form.check("oneScene");
  const each = out.map((seat) => askMember(form, seat.id, kind, destinations(form.state, at, [seat]), sentTo(seat.id)));
  const command = Commands.scene({ at, kind, ...(place && fieldsFor(place)), each, overrule, waive, oneScene });
  return { title: momentName(at), width: 800, beside: true, submit: t("IDLE.Do.play"), command };
}
