import { perkFieldsOf } from "../../data/copies";
import { PerkModel } from "../../data/items";
import { actorAt, kidAt } from "../../data/lookup";
import { actionName, counted, t, titled, trackName } from "../../play/words";
import { actionsOf, type Attribute, ATTRIBUTES, MOST_DOTS, XP_TRACKS } from "../../rules/kid/actions";
import { XP_QUESTIONS } from "../../rules/kid/advancement";
import { has, hoursTakenBy, MATURITY_KINDS, type MaturityKind, MOST_MATURITIES, type Perk } from "../../rules/kid/kid";
import { isSamePerk } from "../../rules/kid/perks";
import { LIMITS } from "../../rules/limits";
import { askKnack, NO_KNACK, perkTerms } from "../items/knack";
import { type Template, templatesAt, templatesOf } from "../items/library";
import { listedName, noteUnshared } from "../items/sharing";
import { planFor } from "./choices";
import { type Form, type Option, options, type Plan } from "./form";
import type { AboutKid } from "./kid-play";

export function mature(form: Form, about: AboutKid & { kind?: MaturityKind; tag?: string }): Plan {
  const { kid } = about;
  const kinds = MATURITY_KINDS.filter((kind) => kind === "tag" || !has(form.kid(kid), kind)).map((value) => ({
    value,
    label: t(`IDLE.Maturity.${value}.name`),
    price: t("IDLE.Grow.maturityPrice", {
      gives: t(`IDLE.Maturity.${value}.hint`, Object.fromEntries(ATTRIBUTES.map((each) => [each, trackName(each)]))),
      hours: counted("hours", hoursTakenBy(value)),
    }),
  }));
  const kind = form.pick("cards", "maturity", kinds, about.kind ?? "tag");
  const written = kind === "tag" && {
    tag: form.text("tag", about.tag, { wide: false }),
    attribute: form.pick("select", "attribute", options(ATTRIBUTES, trackName), "first"),
  };
  const words = form.text("words", "", { kind: "area" });
  const { where, maturities } = form.kid(kid);
  const stayLate = where === "late" && maturities.length === MOST_MATURITIES - 1 && form.check("stayLate");
  return {
    ...planFor(kid, { type: "mature", kid, kind, ...written, words, stayLate }, t("IDLE.Do.growUp")),
    width: 560,
  };
}

export function review(form: Form, { kid }: AboutKid): Plan {
  const scores = options(["0", "1", "2"], (score) => t(`IDLE.Review.score.${score}`));
  const marks = XP_QUESTIONS.map((question) => {
    form.section((question === "playbook" && form.kid(kid).playbook.question) || t(`IDLE.Review.${question}`));
    return {
      xp: Number(form.pick("pills", `${question}.xp`, scores, "0", { wide: false })),
      track: form.pick("select", `${question}.track`, options(XP_TRACKS, trackName), "playbook"),
    };
  });
  return { ...planFor(kid, { type: "review", kid, marks }, t("IDLE.Do.mark")), width: 560 };
}

export function advance(form: Form, { kid, attribute }: AboutKid & { attribute: Attribute }): Plan {
  const { dots } = form.kid(kid);
  const actions = actionsOf(form.state.options.actionSet, attribute);
  const among = actions.map((value) => ({ value, label: actionName(value), price: counted("dots", dots[value]) }));
  const action = form.pick("pills", "action", among, actions.find((each) => dots[each] < MOST_DOTS) ?? "hunt");
  return planFor(kid, { type: "advance", kid, action }, t("IDLE.Do.advance"));
}

export function perkCards(items: readonly Template<PerkModel>[]): Option[] {
  return items.map((item) => ({
    value: item.uuid,
    label: listedName(item),
    price: perkTerms(item.system),
    description: item.system.description,
    img: item.img,
  }));
}

/** Chooses an ability or a piece of gear. A kid's own playbook comes first. */
export async function takePerk(
  form: Form,
  about: AboutKid & { kind: Perk["kind"]; uuid?: string; withXp?: boolean },
): Promise<Plan> {
  const { kid, kind } = about;
  const { playbook, perks } = form.kid(kid);
  const own = kind === "ability" && playbook.abilities.length > 0 && !about.uuid && !form.check("everyPlaybook");
  const listed = about.uuid ? [about.uuid] : own && playbook.abilities;
  const all = await (listed ? templatesAt(listed, PerkModel) : templatesOf(kind, PerkModel));
  const items = all.filter((item) => kind === "gear" || !perks.some((perk) => isSamePerk(perk, perkFieldsOf(item))));
  const withXp = kind === "ability" && form.check("withXp", about.withXp ?? false);
  const chosen = form.pick("cards", kind, perkCards(items), "");
  noteUnshared(form, kind);
  const item = items.find(({ uuid }) => uuid === chosen);
  const title = titled(kid, t(`IDLE.Grow.take.${kind}`));
  if (!item) return { title, fault: t("IDLE.Grow.nothingLeft") };
  return {
    title,
    width: 600,
    submit: t("IDLE.Do.take"),
    command: { type: "takePerk", kid, perk: perkFieldsOf(item), withXp },
  };
}

/** Edits a kid's copy, or with no `perk` writes a new one. */
export function editPerk(form: Form, { kid, kind, perk: id }: AboutKid & { kind: Perk["kind"]; perk?: string }): Plan {
  const old = form.kid(kid).perks.find((each) => each.id === id);
  const perk = { kind, img: old?.img ?? "", name: form.text("name", old?.name), ...askKnack(form, old ?? NO_KNACK) };
  const command = id ? { type: "editPerk" as const, kid, id, perk } : { type: "takePerk" as const, kid, perk };
  return { title: titled(kid, t(`TYPES.Item.${kind}`)), width: 560, submit: t("IDLE.Do.save"), command };
}

export function epilogue(form: Form, { kid }: AboutKid): Plan {
  const text = form.text("epilogue", kidAt(kid)?.epilogue, { kind: "area" });
  form.note(t("IDLE.Hint.epilogue"));
  const retire = form.check("retire", false, { wide: true, price: t("IDLE.Term.retired.hint") });
  return {
    title: titled(kid, t("IDLE.Field.epilogue")),
    submit: t("IDLE.Do.save"),
    fault:
      text.length > LIMITS.text
        ? t("IDLE.Refusal.tooLong", { field: t("IDLE.Field.epilogue"), most: LIMITS.text })
        : undefined,
    ...(retire && { command: { type: "retire", kid } }),
    after: async () => actorAt(kid)?.update({ system: { epilogue: text } }),
  };
}
