import { Commands } from "../../commands/builders";
import { perform } from "../../commands/perform";
import { senderOf } from "../../commands/read";
import { newPerkOf, perksOn } from "../../data/kid/copies";
import { PerkModel } from "../../data/kid/items";
import { actorAt } from "../../data/shared/lookup";
import { defaultImage } from "../../data/shared/package";
import { isKnown, nameOf, titled } from "../../i18n/names";
import { compact, inform, t } from "../../i18n/translate";
import { seatOf } from "../../rules/day-stack/stack";
import { gangsOf } from "../../rules/gang/gang";
import { hasPerk, type Perk, PERK_KINDS } from "../../rules/kid/perk";
import { type Button, button, iconButton } from "../shared/buttons";
import { type DialogSpec, type Form, peopleOptions } from "../shared/form";
import { openSheet, type Template, templatesAt, templatesOf } from "../shared/library";
import { type Rich, richView } from "../shared/rich";
import { noteUnshared } from "../shared/sharing";
import { Actions } from "../shared/ui-actions";
import { removeButton } from "./corrections";
import { perkCards, perkTerms } from "./perk-words";

// The abilities and gear on a sheet, and the ways to get, show and part with them.

function perksHeldBy(who: string): ReturnType<typeof perksOn> {
  const actor = actorAt(who);
  return actor ? perksOn(actor) : [];
}

/** What one kind of character adds to a row. */
export interface PerkExtras {
  /** Says that it has been used up. */
  spent?: string | false;
  tools?: Button[];
}

interface PerkRow {
  name: string;
  img: string;
  /** Plain text, for one that has no rich text. */
  description: string | false;
  rich: Rich | undefined;
  price: string;
  spent: string | false | undefined;
  /** Foundry's drag data, as JSON. */
  drag: string;
  tools: Button[];
}

/** The context of the `idle-belongings` partial. */
export interface BelongingsView {
  kind: Perk["kind"];
  rows: PerkRow[];
  tools: Button[];
}

function perkRow(kid: string, perk: Perk, item: Item.Implementation, extras: PerkExtras): PerkRow {
  const { id, kind, name } = perk;
  const { uuid } = item;
  return {
    name,
    img: perk.img || defaultImage(kind),
    description: !perk.html && compact(perk.description),
    rich: richView(perk.html, item),
    price: perkTerms(perk),
    spent: extras.spent,
    drag: JSON.stringify({ type: "Item", uuid }),
    tools: [
      ...(extras.tools ?? []),
      iconButton("eye", t("IDLE.Do.post", { name }), { command: Commands.showPerk({ kid, perk: id }) }),
      iconButton("hand", t("IDLE.Do.giveOf", { name }), Actions.givePerk({ kid, perk: id })),
      iconButton("pencil", t("IDLE.Do.edit", { name }), Actions.openSheet({ uuid }), { reads: true }),
      removeButton(name, Commands.dropPerk({ kid, perk: id })),
    ],
  };
}

/** One list of abilities, and one of gear. */
export function belongingsOf(
  actor: Actor.Implementation,
  withXp: boolean = false,
  extrasOf: (perk: Perk) => PerkExtras = () => ({}),
): BelongingsView[] {
  const kid = actor.uuid;
  return PERK_KINDS.map((kind) => ({
    kind,
    rows: perksOn(actor)
      .filter(({ perk }) => perk.kind === kind)
      .map(({ perk, item }) => perkRow(kid, perk, item, extrasOf(perk))),
    tools: [
      button(t(`IDLE.Grow.take.${kind}`), Actions.takePerk({ kid, kind, withXp }), { look: "quiet", icon: "plus" }),
      button(t("IDLE.Do.write"), Actions.writePerk({ kid, kind }), { look: "quiet", icon: "pencil" }),
    ],
  }));
}

/** Chooses an ability or a piece of gear. A kid's own playbook comes first. */
export async function takePerk(
  form: Form,
  about: { kid: string; kind: Perk["kind"]; uuid?: string; withXp?: boolean },
): Promise<DialogSpec> {
  const { kid, kind } = about;
  const abilities = form.state.kids[kid]?.playbook.abilities;
  const perks = perksHeldBy(kid).map(({ perk }) => perk);
  const onlyPlaybooks = kind === "ability" && !!abilities?.length && !about.uuid && !form.check("everyPlaybook");
  let all: Template<PerkModel>[];
  if (about.uuid) all = await templatesAt([about.uuid], PerkModel);
  else if (onlyPlaybooks) all = await templatesAt(abilities, PerkModel);
  else all = await templatesOf(kind, PerkModel);
  const items = all.filter((item) => kind === "gear" || !hasPerk({ perks }, newPerkOf(item)));
  const withXp = kind === "ability" && !!abilities && form.check("withXp", about.withXp ?? false);
  const chosen = form.pick("cards", kind, perkCards(items), "");
  noteUnshared(form, kind);
  const item = items.find(({ uuid }) => uuid === chosen);
  const title = titled(kid, t(`IDLE.Grow.take.${kind}`));
  if (!item) return { title, fault: t("IDLE.Grow.nothingLeft") };
  return {
    title,
    width: 600,
    submit: t("IDLE.Do.take"),
    command: Commands.takePerk({ kid, perk: newPerkOf(item), withXp }),
  };
}

/** Names a new one, and opens its sheet for the rest. */
export function writePerk(form: Form, { kid, kind }: { kid: string; kind: Perk["kind"] }): DialogSpec {
  const perk = { kind, name: form.text("name") };
  const after = (): Promise<void> => openSheet({ uuid: perksHeldBy(kid).at(-1)?.item.uuid ?? "" });
  return {
    title: titled(kid, t(`TYPES.Item.${kind}`)),
    submit: t("IDLE.Do.add"),
    command: Commands.takePerk({ kid, perk }),
    after,
  };
}

/** The keyboard's way to do what a drag to a friend's sheet does. */
export function givePerk(form: Form, { kid, perk }: { kid: string; perk: string }): DialogSpec {
  const { kids, heroes } = form.state;
  const isPlaying = (who: string): boolean => !!seatOf(form.state, who);
  const isNear = (who: string): boolean => who !== kid && isKnown(who) && isPlaying(who) === isPlaying(kid);
  const members = form.state.gangs[kid]?.members;
  const takers = members ?? [...Object.keys({ ...kids, ...heroes }).filter(isNear), ...gangsOf(form.state, kid)];
  const friend = form.pick("pills", "friend", peopleOptions(takers), members?.find(senderOf().owns) ?? "");
  const held = perksHeldBy(kid).find((each) => each.perk.id === perk);
  const title = titled(kid, t("IDLE.Do.giveOf", { name: held?.perk.name ?? "" }));
  if (!friend) return { title, fault: t("IDLE.Sheet.noFriends") };
  return { title, submit: t("IDLE.Do.give"), command: Commands.givePerk({ kid, perk, friend }) };
}

/** For an item that is dropped on a sheet. One that a character has changes hands, and any other is copied. */
export async function receivePerk(who: string, item: Template<PerkModel>): Promise<void> {
  const from = item.parent?.uuid ?? "";
  const held = perksHeldBy(from).find((each) => each.item.id === item.id);
  if (held) {
    if (from !== who) await perform(Commands.givePerk({ kid: from, perk: held.perk.id, friend: who }));
    return;
  }
  const result = await perform(Commands.takePerk({ kid: who, perk: newPerkOf(item) }));
  if (result.ok) inform(t("IDLE.Notice.pocketed", { who: nameOf(who), name: item.name }));
}
