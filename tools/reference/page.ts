// Writes docs/commands.md from the rulebooks of both packages. Nothing about any one command is kept here.
import { LIMITS } from "../../src/rules/core/limits.ts";
import { rulebookOf } from "../../src/rules/core/rulebook.ts";
import { STACK_RULES } from "../../src/rules/day-stack/rules.ts";
import { HOST_RULES } from "../../src/rules/host/rules.ts";
import { RULEBOOK } from "../../src/rules/idle-hours.ts";
import { codeList, innerShape, inWords, type LinkTo, type Shape, signatureOf } from "./shapes.ts";
import { RulesSource } from "./source.ts";
import { type Findings, walk } from "./walk.ts";

export const PAGE = "docs/commands.md";

const MODULE_RULEBOOK = rulebookOf([STACK_RULES, HOST_RULES]);
const EVENTS = { ...RULEBOOK.events, ...MODULE_RULEBOOK.events };
const COMMANDS: Record<string, { shape: Shape }> = { ...RULEBOOK.commands, ...MODULE_RULEBOOK.commands };

/** A list of choices that is longer than this is given once, if several fields take it. */
const MOST_CHOICES_REPEATED = 8;

function fieldsOf(shape: Shape): [string, Shape][] {
  return Object.entries(shape.entries ?? {});
}

/** Two lists of choices are the same if they list the same. Two objects are the same only if they are one schema. */
function identityOf(shape: Shape): unknown {
  if (shape.entries) return shape;
  return shape.options && shape.options.length > MOST_CHOICES_REPEATED ? shape.options.join() : undefined;
}

/** The long shapes that several commands take, each under the shortest name of a field that has it. */
function sharedShapes(): Map<string, Shape> {
  const uses = Object.values(COMMANDS).flatMap(({ shape }) =>
    fieldsOf(shape).map(([name, field]) => ({ name, shape: innerShape(field) })),
  );
  const shared = new Map<string, Shape>();
  for (const { shape } of uses.filter((use) => identityOf(use.shape))) {
    const same = uses.filter((use) => identityOf(use.shape) === identityOf(shape));
    const [shortest] = same.map((use) => use.name).toSorted((a, b) => a.length - b.length);
    if (shortest && same.length > 1) shared.set(shortest, shape);
  }
  return shared;
}

function whoMaySend({ gmOnly, mustOwn }: Findings): string {
  if (gmOnly === "always") return "A GM";
  const owned = (often: string): string =>
    [...mustOwn].flatMap(([field, each]) => (each === often ? field : [])).join(" and ");
  const parts = [owned("always") ? `The owner of ${owned("always")}` : "Anyone"];
  if (owned("sometimes")) parts.push(`who must also own ${owned("sometimes")} if there is one`);
  if (gmOnly) parts.push("but in some cases only a GM");
  return parts.join(", ");
}

function eventsIn({ types }: Findings): string[] {
  return [...types].filter((type) => Object.hasOwn(EVENTS, type)).toSorted();
}

function refusalsIn({ codes }: Findings): string[] {
  return [...codes].toSorted();
}

class Page {
  readonly #source = new RulesSource();
  readonly #shared = sharedShapes();

  readonly #linkTo: LinkTo = (shape) => {
    const identity = identityOf(shape);
    const [name] = [...this.#shared].find(([, each]) => identity && identityOf(each) === identity) ?? [];
    return name && `[${name}](#shape-${name.toLowerCase()})`;
  };

  #fieldLines(shape: Shape, commentOn: (path: string[]) => string, path: string[] = []): string[] {
    const rows: { signatures: string[]; about: string; nested: string[] }[] = [];
    for (const [name, field] of fieldsOf(shape)) {
      const about = [inWords(field, this.#linkTo), commentOn([...path, name])].filter(Boolean).join(". ");
      const inner = innerShape(field);
      const nested = this.#linkTo(inner) ? [] : this.#fieldLines(inner, commentOn, [...path, name]);
      const signature = signatureOf(name, field);
      // Neighbours that read the same share a line.
      const last = rows.at(-1);
      if (last?.about === about && nested.length === 0) last.signatures.push(signature);
      else rows.push({ signatures: [signature], about, nested });
    }
    const indent = "  ".repeat(path.length);
    return rows.flatMap(({ signatures, about, nested }) => [`${indent}- ${codeList(signatures)}: ${about}`, ...nested]);
  }

  #command(name: string, shape: Shape): string[] {
    const rule = this.#source.rule(name);
    if (!rule.about) throw new Error(`The rule ${name} has no doc comment to describe it.`);
    const findings = walk(this.#source, rule.play, Object.keys(shape.entries ?? {}));
    const fields = this.#fieldLines(shape, (path) => this.#source.commentOnField(rule, path));
    const facts = [
      `**Who:** ${whoMaySend(findings)}.`,
      `**Events:** ${codeList(eventsIn(findings)) || "none"}.`,
      `**Refusals:** ${codeList(refusalsIn(findings)) || "none"}.`,
    ];
    return [`### \`${name}\``, rule.about, fields.join("\n"), facts.join(" ")].filter(Boolean);
  }

  #section(title: string, isIn: (name: string) => boolean): string[] {
    const commands = Object.entries(COMMANDS)
      .filter(([name]) => isIn(name))
      .toSorted(([a], [b]) => a.localeCompare(b, "en"));
    const index = commands.map(([name]) => `[${name}](#${name.toLowerCase()})`).join(" · ");
    return [`## ${title}`, index, ...commands.flatMap(([name, { shape }]) => this.#command(name, shape))];
  }

  #sharedShape(name: string, shape: Shape): string[] {
    if (!shape.entries) return [`### Shape: ${name}`, `One of ${codeList(shape.options ?? [])}.`];
    const takesIt = (command: Shape): boolean =>
      fieldsOf(command).some(([key, field]) => key === name && innerShape(field) === shape);
    const [command = ""] = Object.entries(COMMANDS).find(([, each]) => takesIt(each.shape)) ?? [];
    const rule = this.#source.rule(command);
    const lines = this.#fieldLines(shape, (path) => this.#source.commentOnField(rule, [name, ...path]));
    return [`### Shape: ${name}`, lines.join("\n")];
  }

  #introduction(): string[] {
    const checking = walk(this.#source, this.#source.functionNamed("rule"));
    const deciding = walk(this.#source, this.#source.functionNamed("decide"));
    const refusals = new Set([...checking.codes, ...deciding.codes]);
    return [
      "# Commands",
      "<!-- `npm run docs` writes this page from src/rules. To change it, change a rule or its doc comment. -->",
      "[The API](api.md#commands) says how to send a command, and explains the fields that need more than a line.",
      [
        "- `name` is required, `name?` may be left out, and `name = value` has that default. An unknown field is refused.",
        "- Numbers are whole, and a text's bounds count its characters.",
        `- An id is a document's uuid, or an \`id\` from \`api.state()\`, of up to ${LIMITS.line} characters.`,
        "- A GM may send any command.",
        "- The events and refusals are all that a rule's code can reach, in either package. Some may never come about.",
        `- Any command may also be refused with ${codeList(refusalsIn({ ...deciding, codes: refusals }))}, or because it could not be sent or saved.`,
        `- A command that leaves a group action with nobody to wait for also closes it, and may tell ${codeList(eventsIn(deciding))}.`,
      ].join("\n"),
    ];
  }

  text(): string {
    const inSystem = (name: string): boolean => Object.hasOwn(RULEBOOK.commands, name);
    const inModule = (name: string): boolean => Object.hasOwn(MODULE_RULEBOOK.commands, name);
    const blocks = [
      ...this.#introduction(),
      ...this.#section("In the system only", (name) => !inModule(name)),
      ...this.#section("In the system and the Day Stack module", (name) => inSystem(name) && inModule(name)),
      ...this.#section("In the module only", (name) => !inSystem(name)),
      "## Shapes that several commands take",
      ...[...this.#shared].flatMap(([name, shape]) => this.#sharedShape(name, shape)),
    ];
    return `${blocks.join("\n\n")}\n`;
  }
}

export function referencePage(): string {
  return new Page().text();
}
