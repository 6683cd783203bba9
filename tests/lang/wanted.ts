// Every key that the system can ask for.
import { join } from "node:path";
import ts from "typescript";
import { SCENE_KINDS } from "../../src/rules/day/slots";
import { BEDS, MEANS } from "../../src/rules/day/stack";
import { ACTIONS, EFFECTS, POSITIONS } from "../../src/rules/kid/actions";
import { newHero } from "../../src/rules/hero/hero";
import { HARM_SLOTS } from "../../src/rules/kid/harm";
import { MATURITY_KINDS, PERK_KINDS, SET_UPS } from "../../src/rules/kid/kid";
import { CHOICES } from "../../src/rules/options";
import { ROOT } from "../../tools/paths.ts";
import { alwaysHas, calleeOf, calls, filesIn, listNamed, membersOf, nodes, read, valuesOf } from "./source.ts";

const under = (prefix: string, ...levels: (readonly string[])[]): string[] =>
  levels.reduce<string[]>((keys, level) => keys.flatMap((key) => level.map((name) => `${key}.${name}`)), [prefix]);

const DESCRIBED = ["name", "hint"];
const matches = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, found = ""]) => found);

function eventKeys() {
  const wordings = ["plain", "inWords"];
  // A gain of Hours or Cares is told as their clearing.
  const gained = membersOf("LineEvent", "gain").filter((gain) => !["none", "idle", "midnight", "cares"].includes(gain));
  const kinds = {
    ate: MEANS,
    slept: BEDS,
    setUp: SET_UPS,
    gained,
    matured: wordings,
    flashback: wordings,
    hurtHome: wordings,
    noLodging: ["plain", ...membersOf("LineEvent", "why")],
  };
  return membersOf("LineEvent", "type").flatMap((type) =>
    type in kinds ? under(`IDLE.Event.${type}`, Reflect.get(kinds, type)) : [`IDLE.Event.${type}`],
  );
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
    const isPlanner = call.getSourceFile().fileName.endsWith("/planner.ts");
    return known ?? (isPlanner ? ["needed", "distractions", "earning"] : [`<${name.getText()}>`]);
  });
  return names.map((name) => `IDLE.Field.${name.split(".").at(-1)}`);
}

const numbers = (least: number, most: number) => Array.from({ length: most - least + 1 }, (_, n) => String(least + n));

/** Keys whose parts the compiler knows only as text or a number. A `*` stands for each `${…}`. */
const UNTYPED: Record<string, string[]> = {
  "IDLE.Field.*": fieldKeys(),
  "IDLE.Action.*.name": under("IDLE.Action", ACTIONS, ["name"]),
  "IDLE.Scene.*.name": under("IDLE.Scene", SCENE_KINDS, ["name"]),
  "IDLE.Maturity.*.name": under("IDLE.Maturity", MATURITY_KINDS, ["name"]),
  "IDLE.Setting.*.*": Object.entries(CHOICES).flatMap(([name, choices]) => under(`IDLE.Setting.${name}`, choices)),
  "IDLE.Harm.*": under("IDLE.Harm", numbers(1, HARM_SLOTS.length + 1)),
  "IDLE.Item.chance.*": under("IDLE.Item.chance", listNamed("chances", "items/fields.ts")),
  "IDLE.Item.takes.*": under("IDLE.Item.takes", ["location", "playbook"]),
  "IDLE.Planner.*": under("IDLE.Planner", ["propose", "check"]),
  "IDLE.Tour.*.name": under("IDLE.Tour", listNamed("STEPS", "tours.ts"), ["name"]),
  "IDLE.Tour.*.hint": under("IDLE.Tour", listNamed("STEPS", "tours.ts"), ["hint"]),
};

/** Texts that only start a key. */
const STEMS: Record<string, string[]> = {
  "IDLE.Event.*": eventKeys(),
  "IDLE.Position.*": under("IDLE.Position", POSITIONS, DESCRIBED),
  "IDLE.Effect.*": under("IDLE.Effect", EFFECTS, DESCRIBED),
  "IDLE.Tab": under("IDLE.Tab", listNamed("TABS", "sheets.ts")),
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
    if (!ts.isStringLiteralLike(node) && !ts.isTemplateExpression(node)) return [];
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
  ];
}

/** Foundry asks for these itself. */
function inManifest() {
  const types: Record<string, object> = JSON.parse(read(join(ROOT, "system.json"))).documentTypes;
  return Object.entries(types).flatMap(([kind, subtypes]) => under(`TYPES.${kind}`, Object.keys(subtypes)));
}

export const wanted = [...new Set([...inScripts(), ...inTemplates(), ...inManifest()])];
