import { langKey, PACKAGE } from "../shared/package";

export function described(
  name: string,
  onChange: () => void,
): { name: string; hint: string; scope: "world"; config: true; onChange: () => void } {
  return {
    name: langKey(`IDLE.Setting.${name}.name`),
    hint: langKey(`IDLE.Setting.${name}.hint`),
    scope: "world",
    config: true,
    onChange,
  };
}

export function registerStackSettings(onChange: () => void): void {
  game.settings.register(PACKAGE, "weekdays", { ...described("weekdays", onChange), type: String, default: "" });
  game.settings.register(PACKAGE, "worldTime", { ...described("worldTime", onChange), type: Boolean, default: false });
  game.settings.register(PACKAGE, "darkness", { ...described("darkness", onChange), type: Boolean, default: false });
}
