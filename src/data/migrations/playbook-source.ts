// In format 1, a kid's copy of a playbook did not say which item it was made from, and format 2 left that blank. The guide
// that makes a kid over needs to know, so the item is found by the abilities that it lists.

import { findPlaybookWith } from "../kid/items";

/** The format from which every copy that has an item names it. */
const SOURCED_SINCE = 3;

/** The change that names the item, for a kid's saved data or for what an unlinked token stores of its own. */
export async function playbookSourceChanges(saved: object, format: number): Promise<Record<string, string>> {
  const { getProperty } = foundry.utils;
  const abilities: unknown = getProperty(saved, "system.state.playbook.abilities");
  if (format >= SOURCED_SINCE || !Array.isArray(abilities) || abilities.length === 0) return {};
  if (getProperty(saved, "system.state.playbook.source")) return {};
  return { "system.state.playbook.source": await findPlaybookWith(abilities) };
}
