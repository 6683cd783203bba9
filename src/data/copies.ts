import type { Perk, Playbook } from "../rules/kid/kid";
import type { Knack } from "./shared-fields";

interface Template<Data> {
  id: string | null;
  uuid: string;
  name: string;
  img?: string | null;
  type: string;
  system: Data;
}

export function playbookOf({ uuid, name, img, system }: Template<Pick<Playbook, "question" | "abilities">>): Playbook {
  return { source: uuid, name, img: img ?? "", question: system.question, abilities: [...system.abilities] };
}

/** An ability or a piece of gear, as a command takes it. */
export function perkFieldsOf({ id, uuid, name, img, type, system }: Template<Knack>): Omit<Perk, "id" | "usedOn"> {
  const { description, bonus, actions, gain, amount, hours, cares, limit, when } = system;
  const knack = { description, bonus, actions: [...actions], gain, amount, hours, cares, limit, when };
  // An item that a macro is about to embed has no id, and so nothing to be known by.
  return { source: id ? uuid : "", kind: type === "gear" ? "gear" : "ability", name, img: img ?? "", ...knack };
}

/** The same, as a kid stores it. */
export function perkOf(item: Template<Knack>): Perk {
  return { id: item.id ?? "", ...perkFieldsOf(item), usedOn: 0 };
}
