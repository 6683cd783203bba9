// Reads `src/rules` with the TypeScript compiler: where each rule is declared, and what each name in it refers to.
import { join } from "node:path";
import ts from "typescript";
import { filesIn } from "../files.ts";
import { ROOT } from "../paths.ts";

const FOLDER = join(ROOT, "src/rules");

function descendantsOf(node: ts.Node): ts.Node[] {
  const found: ts.Node[] = [];
  const visit = (each: ts.Node): void => {
    found.push(each);
    each.forEachChild(visit);
  };
  visit(node);
  return found;
}

/** `const name = rule(fields, play)`. */
export interface RuleSource {
  about: string;
  /** The type of the object that holds its fields' schemas. */
  fields: ts.Type;
  play: ts.Expression;
}

export class RulesSource {
  readonly #checker: ts.TypeChecker;
  readonly #files: Set<ts.SourceFile>;
  readonly #nodes: ts.Node[];

  constructor() {
    const paths = filesIn(FOLDER).flatMap((file) => (file.endsWith(".ts") ? join(FOLDER, file) : []));
    const options = { strict: true, types: [], lib: ["lib.es2023.d.ts"], module: ts.ModuleKind.Preserve };
    const program = ts.createProgram(paths, { ...options, target: ts.ScriptTarget.ES2023 });
    this.#checker = program.getTypeChecker();
    this.#files = new Set(paths.flatMap((path) => program.getSourceFile(path) ?? []));
    this.#nodes = [...this.#files].flatMap(descendantsOf);
  }

  /** The rule that is declared under a command's name. */
  rule(name: string): RuleSource {
    for (const node of this.#nodes) {
      if (!ts.isVariableDeclaration(node) || node.name.getText() !== name) continue;
      const call = node.initializer;
      if (!call || !ts.isCallExpression(call) || call.expression.getText() !== "rule") continue;
      const [fields, play] = call.arguments;
      const symbol = this.#checker.getSymbolAtLocation(node.name);
      if (!fields || !play || !symbol) continue;
      return { about: this.commentOn(symbol), fields: this.#checker.getTypeAtLocation(fields), play };
    }
    throw new Error(`No \`const ${name} = rule(…)\` is in src/rules.`);
  }

  functionNamed(name: string): ts.FunctionDeclaration {
    const found = this.#nodes.filter(ts.isFunctionDeclaration).find((node) => node.name?.text === name);
    if (!found) throw new Error(`No function ${name} is in src/rules.`);
    return found;
  }

  commentOn(symbol: ts.Symbol): string {
    return ts.displayPartsToString(symbol.getDocumentationComment(this.#checker)).replaceAll(/\s+/g, " ");
  }

  /** The doc comment on a rule's field. `path` leads to a nested one, through any lists and objects on the way. */
  commentOnField({ fields }: RuleSource, path: readonly string[]): string {
    let holder: ts.Type | undefined = fields;
    let field: ts.Symbol | undefined;
    for (const name of path) {
      field = holder?.getProperty(name);
      holder = field && this.#valueOfSchema(this.#checker.getTypeOfSymbol(field));
    }
    return field ? this.commentOn(field) : "";
  }

  /** The type that a schema gives, or of each item if that is a list. Its properties keep their schemas' comments. */
  #valueOfSchema(schema: ts.Type): ts.Type | undefined {
    const typeOf = (holder: ts.Type | undefined, name: string): ts.Type | undefined => {
      const property = holder?.getProperty(name);
      return property && this.#checker.getTypeOfSymbol(property).getNonNullableType();
    };
    const value = typeOf(typeOf(schema, "~types"), "output");
    return value?.getNumberIndexType() ?? value;
  }

  /** Where a name is declared, if that is in the rules. It sees through imports, and through `{ name }` in an object. */
  declarationOf(name: ts.Node): ts.Declaration | undefined {
    const checker = this.#checker;
    let symbol = ts.isShorthandPropertyAssignment(name.parent)
      ? checker.getShorthandAssignmentValueSymbol(name.parent)
      : checker.getSymbolAtLocation(name);
    if (symbol && symbol.flags & ts.SymbolFlags.Alias) symbol = checker.getAliasedSymbol(symbol);
    const declaration = symbol?.valueDeclaration;
    return declaration && this.#files.has(declaration.getSourceFile()) ? declaration : undefined;
  }

  /** Each method or value that an object in the rules gives for this member of an interface, such as `MemberKind.apply`. */
  implementationsOf(member: ts.MethodSignature | ts.PropertySignature): ts.Node[] {
    const name = member.name.getText();
    return this.#nodes.filter(ts.isObjectLiteralExpression).flatMap((object) => {
      const given = object.properties.find((property) => property.name?.getText() === name);
      if (!given || this.#checker.getContextualType(object)?.getProperty(name)?.valueDeclaration !== member) return [];
      return ts.isPropertyAssignment(given) ? given.initializer : given;
    });
  }
}
