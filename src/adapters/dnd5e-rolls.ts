// A place's test in dnd5e. A test is free text, such as "Stealth, DC 12" or "Get across unseen", and dnd5e rolls only a
// skill or an ability. So the text is searched for their names, and where that leaves a choice the roller makes it.
import type { HostTest } from "../data/host/adapter";
import { dnd5eConfig, type Trait } from "./dnd5e-config";

interface RollConfig {
  skill?: string;
  ability?: string;
  target?: number;
  rolls: { parts: string[] }[];
}

type Rolling = Record<"rollSkill" | "rollAbilityCheck" | "rollSavingThrow", (config: RollConfig) => Promise<unknown>>;

const DIFFICULTY = / dc ?(\d+) /;
/** After its ability, since "Save the cat" is none. */
const SAVE = /\S (save|saving throw) /;

/** In lower case, with one space before and after each word. */
function spaced(text: string): string {
  const words =
    text
      .normalize("NFKC")
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return ` ${words.join(" ")} `;
}

/** The keys of those that a test names, in this user's language or in English. */
function namedIn(test: string, traits: Record<string, Trait>): string[] {
  const isNamed = (name: string): boolean => name !== "" && spaced(test).includes(spaced(name));
  return Object.entries(traits)
    .filter(([, { label, fullKey = "" }]) => isNamed(label) || isNamed(fullKey.replaceAll(/[A-Z]/g, " $&")))
    .map(([key]) => key);
}

/** The skills that a test names, or else its abilities, or else all of both. */
export function skillsFor(actor: Actor.Implementation, test: string): Record<string, string> {
  const { skills, abilities } = dnd5eConfig();
  const held = (kind: string, keys: string[]): string[] =>
    keys.filter((key) => foundry.utils.hasProperty(actor, `system.${kind}.${key}`));
  const lists = [
    held("skills", namedIn(test, skills)),
    held("abilities", namedIn(test, abilities)),
    [...held("skills", Object.keys(skills)), ...held("abilities", Object.keys(abilities))],
  ];
  const keys = lists.find((list) => list.length > 0) ?? [];
  return Object.fromEntries(keys.map((key) => [key, (skills[key] ?? abilities[key])?.label ?? key]));
}

/** Opens dnd5e's own roll dialog. */
export function rollTest(actor: Actor.Implementation, { test, modifier, skill }: HostTest): boolean {
  if (!skill) return false;
  const { skills, abilities } = dnd5eConfig();
  const difficulty = DIFFICULTY.exec(spaced(test))?.[1];
  const config = {
    rolls: [{ parts: modifier ? [String(modifier)] : [] }],
    ...(difficulty && { target: Number(difficulty) }),
  };
  // These are methods of dnd5e's own class of actor.
  const roller = actor as object as Rolling;
  if (skill in skills) {
    // As in "Strength (Intimidation)".
    const [ability, another] = namedIn(test, abilities);
    void roller.rollSkill({ ...config, skill, ...(ability && !another && { ability }) });
  } else if (SAVE.test(spaced(test))) void roller.rollSavingThrow({ ...config, ability: skill });
  else void roller.rollAbilityCheck({ ...config, ability: skill });
  return true;
}
