// Every key that the system can ask for.
import { join } from "node:path";
import ts from "typescript";
import { PERIODS, SCENE_KINDS } from "../../src/rules/core/slots.ts";
import { newHero } from "../../src/rules/hero/hero.ts";
import { CHOICES, RULEBOOK } from "../../src/rules/idle-hours.ts";
import { HARM_SLOTS } from "../../src/rules/kid/harm.ts";
import { MATURITY_KINDS } from "../../src/rules/kid/kid.ts";
import { PERK_KINDS, PERK_TERMS } from "../../src/rules/kid/perk.ts";
import { KID_TEXTS } from "../../src/rules/kid/texts.ts";
import { MOST_CHANCE, OPENINGS, WARE_KINDS } from "../../src/rules/place/place.ts";
import { ROOT } from "../../tools/paths.ts";
import { alwaysHas, calleeOf, calls, filesIn, listNamed, nodes, read, valuesOf } from "./source.ts";

const under = (prefix: string, ...levels: (readonly string[])[]): string[] =>
  levels.reduce<string[]>((keys, level) => keys.flatMap((key) => level.map((name) => `${key}.${name}`)), [prefix]);

const DESCRIBED = ["name", "hint"];
function flatten(texts: object, prefix = ""): string[] {
  return Object.entries(texts).flatMap(([key, value]) =>
    typeof value === "string" ? [prefix + key] : flatten(value, `${prefix}${key}.`),
  );
}
const allKeys = flatten(JSON.parse(read(join(ROOT, "lang/en.json"))));
const matches = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, found = ""]) => found);

/** Foundry labels each schema field from the keys under its model's prefix, and names its choices from ours. */
function schemaKeys() {
  const text = filesIn("templates", ".hbs").map(read).join("");
  const prefixes = matches(
    filesIn("src/data", ".ts").map(read).join(""),
    /LOCALIZATION_PREFIXES = \[(?:langKey\()?"([\w.]+)"/g,
  );
  const drawn = [...matches(text, /(?:formGroup|idle-editor) (?:[\w@./]+\.)?(\w+)\b/g), ...Object.keys(KID_TEXTS)];
  const isDrawn = (key: string) =>
    prefixes.some((prefix) => key.startsWith(`${prefix}.FIELDS.`)) && drawn.includes(key.split(".").at(-2)!);
  const choices = Object.entries(PERK_TERMS).flatMap(([name, shape]) =>
    under(`IDLE.Perk.${name}`, shape.wrapped.options ?? []),
  );
  return [...allKeys.filter(isDrawn), ...choices];
}

/** A form labels a field by the end of its name, unless it is given a label. */
function fieldKeys() {
  const names = calls.flatMap((call) => {
    const method = calleeOf(call);
    if (!method || !ts.isMethodDeclaration(method) || !method.getSourceFile().fileName.endsWith("/form.ts")) return [];
    if (method.name.getText() === "fixed") return [];
    const given = (parameter: string) =>
      call.arguments[method.parameters.findIndex(({ name }) => name.getText() === parameter)];
    const [name, details] = [given("name"), given("details")];
    if (!name || (details && alwaysHas(details, "label"))) return [];
    const ending = /\.\w+(?=`$)/.exec(name.getText());
    const known = ending ?? valuesOf(name);
    return known ?? [`<${name.getText()}>`];
  });
  return names.map((name) => `IDLE.Field.${name.split(".").at(-1)}`);
}

const numbers = (least: number, most: number) => Array.from({ length: most - least + 1 }, (_, n) => String(least + n));

/** Keys whose parts the compiler knows only as text or a number. A `*` stands for each `${…}`. */
const UNTYPED: Record<string, string[]> = {
  "IDLE.Field.*": fieldKeys(),
  "IDLE.Maturity.*.name": under("IDLE.Maturity", MATURITY_KINDS, ["name"]),
  "IDLE.Term.*.name": [],
  "IDLE.Command.*": [],
  "TYPES.Combat.*": [],
  "IDLE.Edited.*": under("IDLE.Edited", [
    "name",
    "img",
    "items",
    "effects",
    "pages",
    "entries",
    "map",
    "spots",
    "dots",
    "where",
    "question",
    "owed",
    "curfewOwed",
    "nextHours",
    "escorted",
    "maturities",
    "lastAdventure",
    "lastAdventureId",
    "reviewDue",
    "laterReviews",
    "downtime",
    "wantsChore",
    "perks",
    "helping",
    "helpsWithCare",
    "asks",
    "groups",
    "consequences",
    "aftermaths",
    "memories",
    "challenges",
    "members",
    "ties",
    "stack",
    "pins",
    "leads",
    "fates",
    "offers",
    "leftOff",
    "goodbyeDue",
    "grand",
    "cast",
    "present",
    "votes",
    "asked",
    "worked",
    "sales",
    "switched",
    "kept",
    "story",
    "day",
    "lastDay",
    "adventures",
    "accounts",
    "ownership",
  ]),
  "IDLE.Setting.*.*": Object.entries(CHOICES).flatMap(([name, choices]) => under(`IDLE.Setting.${name}`, choices)),
  "IDLE.Face.*": under("IDLE.Face", numbers(1, filesIn("assets/faces", ".svg").length)),
  "IDLE.Harm.*": under("IDLE.Harm", numbers(1, HARM_SLOTS.length + 1)),
  "IDLE.Item.chance.*": under("IDLE.Item.chance", numbers(0, MOST_CHANCE)),
  "IDLE.Tour.*.name": under("IDLE.Tour", listNamed("STEPS", "tours.ts"), ["name"]),
  "IDLE.Tour.*.hint": under("IDLE.Tour", listNamed("STEPS", "tours.ts"), ["hint"]),
};

/** Texts that only start a key. */
const STEMS: Record<string, string[]> = {
  "IDLE.Tab": under("IDLE.Tab", listNamed("TABS", "kid/sheet.ts")),
  "IDLE.Ware.kind": under("IDLE.Ware.kind", WARE_KINDS),
  "IDLE.Opening": under("IDLE.Opening", OPENINGS),
  "IDLE.Period": under("IDLE.Period", PERIODS),
  ...Object.fromEntries(
    ["Perk", "Kid", "Hero", "Playbook", "MaturityItem", "Location", "Npc", "Prepared", "Town", "Gang"].map((model) => [
      `IDLE.${model}`,
      [],
    ]),
  ),
};

/** A counter is labelled by the term for its track. A hero's are typed as any of their fields, lists included. */
function counterTerms() {
  const isList = (term: string) => Array.isArray(Reflect.get(newHero(), term));
  const made = calls.filter(({ expression }) => expression.getText() === "counter");
  return made.flatMap(({ arguments: [, term] }) => (term && valuesOf(term)) ?? []).filter((term) => !isList(term));
}

const isCounter = (node: ts.Node) => ts.isFunctionDeclaration(node) && node.name?.text === "counter";

function inScripts() {
  return nodes.flatMap((node) => {
    if ((!ts.isStringLiteralLike(node) && !ts.isTemplateExpression(node)) || ts.isLiteralTypeNode(node.parent))
      return [];
    const pattern = ts.isTemplateExpression(node)
      ? [node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join("*")
      : node.text;
    if (!/^(IDLE|TYPES)\./.test(pattern) || (pattern.includes("*") && ts.findAncestor(node, isCounter))) return [];
    // A pattern that is neither understood nor listed above shows up as a missing key.
    return STEMS[pattern] ?? valuesOf(node) ?? UNTYPED[pattern] ?? [pattern];
  });
}

function inTemplates() {
  const text = filesIn("templates", ".hbs").map(read).join("");
  const terms = [...matches(text, /idle-term term="(\w+)"/g), ...PERK_KINDS, ...counterTerms()];
  return [
    ...matches(text, /"((?:IDLE|TYPES)\.[\w.]*\w)"/g),
    ...under("IDLE.Term", terms, DESCRIBED),
    ...under("IDLE.Scene", SCENE_KINDS, ["hint"]),
    ...Object.values(RULEBOOK.events).flatMap(({ moment }) => (moment ? `IDLE.GreatMoment.${moment}` : [])),
  ];
}

/** Foundry asks for these itself. */
function inManifest() {
  const types: Record<string, object> = JSON.parse(read(join(ROOT, "system.json"))).documentTypes;
  return Object.entries(types).flatMap(([kind, subtypes]) => under(`TYPES.${kind}`, Object.keys(subtypes)));
}

export const wanted = [...new Set([...inScripts(), ...schemaKeys(), ...inTemplates(), ...inManifest()])];
