import { recordOf } from "../rules/kid/actions";
import { CHOICES, DEFAULT_OPTIONS, type Options } from "../rules/options";
import { SYSTEM } from "./system";

const MIDNIGHT = { min: 1, max: 12, step: 1 };

function described(
  name: string,
  onChange: () => void,
): { name: string; hint: string; scope: "world"; config: true; onChange: () => void } {
  return {
    name: `IDLE.Setting.${name}.name`,
    hint: `IDLE.Setting.${name}.hint`,
    scope: "world",
    config: true,
    onChange,
  };
}

export function registerSettings(onChange: () => void): void {
  for (const name of ["actionSet", "chore", "growingUp", "kidFatigue", "fullNight"] as const) {
    const choices = recordOf<string, string>(CHOICES[name], (choice) => `IDLE.Setting.${name}.${choice}`);
    game.settings.register(SYSTEM, name, {
      ...described(name, onChange),
      type: String,
      choices,
      default: DEFAULT_OPTIONS[name],
    });
  }
  game.settings.register(SYSTEM, "midnight", {
    ...described("midnight", onChange),
    type: Number,
    range: MIDNIGHT,
    default: DEFAULT_OPTIONS.midnight,
  });
  game.settings.register(SYSTEM, "weekdays", { ...described("weekdays", onChange), type: String, default: "" });
  game.settings.register(SYSTEM, "worldTime", { ...described("worldTime", onChange), type: Boolean, default: false });
  game.settings.register(SYSTEM, "welcomed", { scope: "world", config: false, type: Boolean, default: false });
}

function namesIn(typed: string): string[] {
  return typed
    .split(/[,;\n]/)
    .map((name) => name.trim())
    .filter(Boolean);
}

export function weekdays(): string[] {
  const chosen = namesIn(game.settings.get(SYSTEM, "weekdays"));
  return chosen.length > 0 ? chosen : namesIn(game.i18n.localize("IDLE.Weekdays"));
}

function chosen<Choice extends string>(name: keyof typeof CHOICES, choices: readonly [Choice, ...Choice[]]): Choice {
  const value = game.settings.get(SYSTEM, name);
  return choices.find((choice) => choice === value) ?? choices[0];
}

export function readOptions(): Options {
  return {
    actionSet: chosen("actionSet", CHOICES.actionSet),
    chore: chosen("chore", CHOICES.chore),
    growingUp: chosen("growingUp", CHOICES.growingUp),
    kidFatigue: chosen("kidFatigue", CHOICES.kidFatigue),
    fullNight: chosen("fullNight", CHOICES.fullNight),
    midnight: game.settings.get(SYSTEM, "midnight"),
    week: weekdays().length,
  };
}
