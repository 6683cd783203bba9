import { Commands } from "../../commands/builders";
import { momentName, sceneName } from "../../i18n/day-stack";
import { nameOf } from "../../i18n/names";
import { t } from "../../i18n/translate";
import { rulebook } from "../../installed";
import { membersOut } from "../../play/party";
import type { FieldsOf } from "../../rules/core/rulebook";
import { SCENE_KINDS, type SceneKind, SCENES, usualAt } from "../../rules/core/slots";
import { memberAt } from "../../rules/day-stack/member";
import { type Bed, type Means, MEANS } from "../../rules/day-stack/stack";
import { type DialogSpec, type Form, type Option, options } from "../shared/form";
import { destination, placeOptions } from "./places";

type Own = NonNullable<FieldsOf<"scene">["each"]>[number];

function orUsual<Value extends string>(among: Option<Value>[], label: string): Option<Value | "">[] {
  return [{ value: "", label }, ...among];
}

function askMember(form: Form, member: string, all: SceneKind, places: Option[]): Own {
  const { means: theirs = {}, beds: proper = [] } = memberAt(rulebook(), form.state, member) ?? {};
  const id = member.replaceAll(".", "-");
  const same = t("IDLE.Stack.asEveryone");
  form.section(nameOf(member), { boxed: true, columns: 3 });
  const own: Own = { member };
  own.kind = form.pick("select", `${id}.scene`, orUsual(options(SCENE_KINDS, sceneName), same), "") || all;
  if (places.length > 1) {
    const place = form.pick("select", `${id}.place`, [{ value: "same", label: same }, ...places], "same");
    if (place !== "same") own.place = place;
  }
  const { need } = SCENES[own.kind];
  if (need === "meal") {
    const means: Means[] = [...MEANS.filter((each) => each in theirs), "eatery"];
    const among = orUsual(
      options(means, (each) => t(`IDLE.Event.ate.${each}`)),
      t("IDLE.Stack.usual"),
    );
    own.means = form.pick("select", `${id}.means`, among, "") || undefined;
  } else if (need === "sleep") {
    const beds: Bed[] = [...proper, "rough"];
    const among = orUsual(
      options(beds, (each) => t(`IDLE.Event.slept.${each}`)),
      t("IDLE.Stack.usual"),
    );
    own.bed = form.pick("select", `${id}.bed`, among, "") || undefined;
  }
  return own;
}

/** A scene in full: a split party, who pays how, whose bed, and the GM's overruling. */
export function scene(form: Form, about: { kind?: SceneKind; place?: string; overrule?: boolean }): DialogSpec {
  const stack = form.state.adventure?.stack;
  // Its choices are for one slot, so it is refused once the stack has moved.
  const at = form.fixed("at", stack?.next ?? 1);
  const kind = form.pick("pills", "scene", options(SCENE_KINDS, sceneName), about.kind ?? usualAt(at));
  const places = [{ value: "", label: t("IDLE.Stack.nowhere") }, ...placeOptions(form.state, at)];
  const place =
    places.length > 1 ? form.pick("select", "place", places, about.place ?? destination(at), { wide: true }) : "";
  const overrule = form.check("overrule", about.overrule);
  const waive = form.check("waive");
  const each = membersOut(form.state).map(({ id }) => askMember(form, id, kind, places));
  const command = Commands.scene({ at, kind, place: place || undefined, each, overrule, waive });
  return { title: momentName(at), width: 800, beside: true, submit: t("IDLE.Do.play"), command };
}
