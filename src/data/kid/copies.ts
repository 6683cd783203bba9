import { keysOf } from "../../rules/core/records";
import type { Playbook } from "../../rules/kid/kid";
import { type NewPerk, type Perk, PERK_TERMS, type PerkTerms } from "../../rules/kid/perk";
import { idFrom } from "../shared/ids";
import { savedIn } from "../shared/lookup";
import { defaultImage } from "../shared/package";
import { isPlain, plainOf, richOf } from "../shared/rich";
import { type PerkData, PerkModel } from "./items";

// Between items, and what the rules take.

interface Described<Data> {
  id: string | null;
  uuid: string;
  name: string;
  img?: string | null;
  type: string;
  system: Data;
}

export function playbookOf({
  uuid,
  name,
  img,
  system,
}: Described<Required<Pick<Playbook, "question" | "abilities" | "questions">>>): Playbook {
  const [abilities, questions] = [[...system.abilities], [...system.questions]];
  return { source: uuid, name, img: img ?? "", question: system.question, abilities, questions };
}

function termsOf(data: PerkTerms): PerkTerms {
  return Object.assign({}, ...keysOf(PERK_TERMS).map((term) => ({ [term]: data[term] })));
}

/** The rules see a description's words, and carry its markup beside them. */
function describedBy(html: string): Pick<Perk, "description" | "html"> {
  return { description: plainOf(html), ...(!isPlain(html) && { html }) };
}

/** An ability or a piece of gear, as a command takes a copy of it. */
export function newPerkOf({ uuid, name, img, type, system }: Described<PerkTerms & { source: string }>): NewPerk {
  const kind = type === "gear" ? "gear" : "ability";
  return {
    source: system.source || uuid,
    kind,
    name,
    img: img ?? "",
    ...structuredClone(termsOf(system)),
    ...describedBy(system.description),
  };
}

/** A character's abilities and gear in their order, each with the item that it is. */
export function perksOn({ items }: Actor.Implementation): { perk: Perk; item: Item.Implementation }[] {
  const ids = new Set<string>();
  return items.contents
    .toSorted((a, b) => a.sort - b.sort)
    .flatMap((item) => {
      const { name, type, system }: { name: string; type: string; system: unknown } = item;
      if (!(system instanceof PerkModel)) return [];
      const { key, source, usedOn, ...terms }: PerkData = savedIn({ _source: item._source, system });
      // A duplicate of an item has its key too.
      const id = key && !ids.has(key) ? key : (item.id ?? "");
      ids.add(id);
      const img = item.img === defaultImage(type) ? "" : (item.img ?? "");
      const kind = type === "gear" ? "gear" : "ability";
      return [
        { item, perk: { id, source, kind, name, img, ...termsOf(terms), ...describedBy(terms.description), usedOn } },
      ];
    });
}

/** Foundry refuses a picture that is no image file. */
const IMAGE = /^data:image\/|\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i;

/** A perk as an embedded item's data. */
export function itemOf(perk: Perk): {
  _id: string;
  type: Perk["kind"];
  name: string;
  img: string;
  system: Omit<PerkData, "format">;
} {
  const { id, kind, name, img, source, usedOn } = perk;
  const _id = idFrom(id);
  // A command may have changed the words, and left the old markup beside them.
  const description = perk.html && plainOf(perk.html) === perk.description ? perk.html : richOf(perk.description);
  const system = { ...termsOf(perk), description, source, usedOn, key: _id === id ? "" : id };
  return { _id, type: kind, name, img: IMAGE.test(img) ? img : defaultImage(kind), system };
}
