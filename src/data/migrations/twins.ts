import { worldSettings } from "../shared/lookup";
import { PACKAGE } from "../shared/package";

/** Two tabs that each set a key for the first time make a setting each, and after a reload either might be read. */
export async function setWithoutTwin(
  key: ClientSettings.KeyFor<typeof PACKAGE>,
  value: string | number,
): Promise<void> {
  await game.settings.set(PACKAGE, key, value);
  const all = worldSettings(key);
  const twin = all.findLast(({ _source }) => _source.value === JSON.stringify(value));
  // The other tab may be deleting the same one.
  if (all.length > 1) await twin?.delete().catch((error: unknown) => console.warn(error));
}
