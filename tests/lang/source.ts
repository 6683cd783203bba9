// Asks the compiler which texts an expression in `src` can be, so that a key built from a type follows that type.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { ROOT } from "../../tools/paths.ts";

export function filesIn(folder: string, ending: string) {
  const names = readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" });
  return names.filter((name) => name.endsWith(ending)).map((name) => join(ROOT, folder, name));
}

export const read = (path: string) => readFileSync(path, "utf8");

const paths = filesIn("src", ".ts");
const options = {
  strict: true,
  types: [],
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.Preserve,
  resolveJsonModule: true,
};
// No key depends on Foundry's types, and they take most of a compile.
const host = ts.createCompilerHost(options);
host.fileExists = (path) => !path.includes("foundry-vtt-types") && ts.sys.fileExists(path);
const program = ts.createProgram(paths, options, host);
const checker = program.getTypeChecker();

export const nodes: ts.Node[] = [];
function collect(node: ts.Node) {
  nodes.push(node);
  ts.forEachChild(node, collect);
}
for (const file of program.getSourceFiles()) if (paths.includes(join(file.fileName))) collect(file);

export const calls = nodes.filter(ts.isCallExpression);

export const calleeOf = (call: ts.CallExpression) => checker.getResolvedSignature(call)?.declaration;

const partsOf = (type: ts.Type) => (type.isUnion() ? type.types : [type]);

function literalsOf(type: ts.Type): string[] | null {
  const parts = partsOf(type.getNonNullableType());
  return parts.every((part) => part.isStringLiteral() || part.isNumberLiteral())
    ? parts.map(({ value }) => String(value))
    : null;
}

/** Every text that the expression can be, or null. A plain `string` parameter is whatever its callers pass. */
export function valuesOf(node: ts.Expression): string[] | null {
  if (ts.isTemplateExpression(node)) {
    let texts = [node.head.text];
    for (const { expression, literal } of node.templateSpans) {
      const values = valuesOf(expression);
      if (!values) return null;
      texts = texts.flatMap((start) => values.map((value) => start + value + literal.text));
    }
    return texts;
  }
  const literals = literalsOf(checker.getTypeAtLocation(node));
  const declared = checker.getSymbolAtLocation(node)?.valueDeclaration;
  if (literals || !declared || !ts.isParameter(declared)) return literals;
  const index = declared.parent.parameters.indexOf(declared);
  const passed = calls
    .filter((call) => calleeOf(call) === declared.parent)
    .map((call) => (call.arguments[index] ? valuesOf(call.arguments[index]) : null));
  return passed.length > 0 && passed.every((values) => values !== null) ? passed.flat() : null;
}

export function alwaysHas(node: ts.Expression, property: string) {
  return partsOf(checker.getTypeAtLocation(node)).every((part) => {
    const found = part.getProperty(property);
    return found && !(found.flags & ts.SymbolFlags.Optional);
  });
}

function typeNamed(name: string) {
  const declared = nodes.filter(ts.isTypeAliasDeclaration).find((node) => node.name.text === name);
  if (!declared) throw new Error(`src has no type named ${name}`);
  return checker.getTypeAtLocation(declared);
}

function constantNamed(name: string, file: string) {
  const declared = nodes
    .filter(ts.isVariableDeclaration)
    .find((node) => node.name.getText() === name && node.getSourceFile().fileName.endsWith(file));
  if (!declared) throw new Error(`${file} has no constant named ${name}`);
  return declared;
}

/** The items of a constant list of texts, for one that its module keeps to itself. */
export function listNamed(name: string, file: string) {
  return [
    ...constantNamed(name, file)
      .getText()
      .matchAll(/"(\w+)"/g),
  ].map(([, item = ""]) => item);
}

export function keysOf(name: string, file: string) {
  return checker
    .getTypeAtLocation(constantNamed(name, file))
    .getProperties()
    .map((property) => property.name);
}

/** The name of every field of every command, at any depth. */
export function commandFields() {
  const names = new Set<string>();
  const visit = (type: ts.Type): void => {
    for (const part of partsOf(type)) {
      if (checker.isArrayType(part)) visit(part.getNumberIndexType() ?? checker.getNeverType());
      else if (part.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)) {
        for (const property of part.getProperties()) {
          names.add(property.name);
          visit(checker.getTypeOfSymbol(property));
        }
      }
    }
  };
  visit(typeNamed("AnyCommand"));
  return [...names];
}
