import { worldSettings } from "./lookup";
import { PACKAGE } from "./package";

/**
 * Sets a world setting that another tab may be setting too. Two tabs that each set a key for the first time make a
 * document each, and after a reload either might be read. So this deletes its own if it finds that there are two.
 */
export async function setWithoutDuplicate(
  key: ClientSettings.KeyFor<typeof PACKAGE>,
  value: string | number | boolean,
): Promise<void> {
  await game.settings.set(PACKAGE, key, value);
  const all = worldSettings(key);
  const own = all.findLast(({ _source }) => _source.value === JSON.stringify(value));
  // The other tab may be deleting the same one.
  if (all.length > 1) await own?.delete().catch((error: unknown) => console.warn(error));
}
