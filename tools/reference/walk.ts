// Finds what a rule can do, by reading its code and all the code that it calls.
//
// An event is any object with a `type` that the walk meets, and a refusal any object with a `code`. To stay close to what
// can really happen, the walk follows strings into the functions that it enters: a call with `{ type: "payment" }` takes
// only that case of a `switch`. It takes both sides of every other branch, so it may find more than can happen.
import ts from "typescript";
import type { RulesSource } from "./source.ts";

/** What is known of a value: the strings that it may be, or for an object, the same for each of its properties. */
interface Known {
  strings?: string[];
  properties?: Record<string, string[]>;
}

/** What is known of the parameters of the functions that the walk is in. */
type Scope = ReadonlyMap<ts.Node, Known>;

/** Whether a check is made on every path through a rule. */
export type HowOften = "always" | "sometimes";

export interface Findings {
  types: Set<string>;
  codes: Set<string>;
  gmOnly?: HowOften;
  /** The command's fields that name someone whom the sender must own. */
  mustOwn: Map<string, HowOften>;
}

/** Whether the code in `node` is skipped on some paths through its parent. */
function isBranch(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isIfStatement(parent)) return node !== parent.expression;
  if (ts.isConditionalExpression(parent)) return node !== parent.condition;
  if (ts.isBinaryExpression(parent))
    return node === parent.right && /^(&&|\|\||\?\?)/.test(parent.operatorToken.getText());
  return ts.isIterationStatement(parent, false) || ts.isCaseBlock(node);
}

function isTopLevel(declaration: ts.VariableDeclaration): boolean {
  return ts.isSourceFile(declaration.parent.parent.parent);
}

class Walk {
  readonly findings: Findings = { types: new Set(), codes: new Set(), mustOwn: new Map() };
  readonly #source: RulesSource;
  /** For each function, the arguments that it has been walked with. */
  readonly #entered = new Map<ts.Node, Set<string>>();

  constructor(source: RulesSource) {
    this.#source = source;
  }

  /** Walks whatever runs when `callee` is called with these arguments. */
  enter(callee: ts.Node, given: Known[], often: HowOften): void {
    const entered = this.#entered.get(callee) ?? new Set();
    const key = JSON.stringify([given, often]);
    if (entered.has(key)) return;
    this.#entered.set(callee, entered.add(key));

    if (ts.isMethodSignature(callee) || ts.isPropertySignature(callee)) {
      for (const each of this.#source.implementationsOf(callee)) this.enter(each, given, "sometimes");
    } else if (ts.isIdentifier(callee)) {
      const declaration = this.#source.declarationOf(callee);
      if (declaration) this.enter(declaration, given, often);
    } else if (ts.isFunctionDeclaration(callee) || ts.isMethodDeclaration(callee) || ts.isArrowFunction(callee)) {
      this.#noteRights(callee.name?.getText(), given, often);
      const scope = new Map(callee.parameters.map((parameter, index) => [parameter, given[index] ?? {}]));
      if (callee.body) this.#visit(callee.body, scope, often);
    } else if (ts.isVariableDeclaration(callee) && isTopLevel(callee) && callee.initializer) {
      this.#visit(callee.initializer, new Map(), "sometimes");
    }
  }

  #noteRights(name: string | undefined, [who]: Known[], often: HowOften): void {
    const { findings } = this;
    if (name === "gmOnly" && findings.gmOnly !== "always") findings.gmOnly = often;
    if (name !== "mustOwn") return;
    if (!who?.strings?.length) throw new Error("A rule passes `mustOwn` something that is not one of its fields.");
    for (const field of who.strings) if (findings.mustOwn.get(field) !== "always") findings.mustOwn.set(field, often);
  }

  #visit(node: ts.Node, scope: Scope, often: HowOften): void {
    if (ts.isTypeNode(node)) return;
    const visitChild = (child: ts.Node): void => this.#visit(child, scope, isBranch(child) ? "sometimes" : often);
    if (ts.isCallExpression(node)) {
      const { expression } = node;
      const isMethod = ts.isPropertyAccessExpression(expression);
      const callee = this.#source.declarationOf(isMethod ? expression.name : expression);
      const given = node.arguments.map((argument) => this.#evaluate(argument, scope));
      if (callee) this.enter(callee, given, often);
      if (!ts.isIdentifier(expression)) visitChild(isMethod ? expression.expression : expression);
      node.arguments.forEach(visitChild);
    } else if (ts.isIdentifier(node)) {
      // A table, or a function that is passed on to be called later.
      const declaration = this.#source.declarationOf(node);
      const isCode = declaration && (ts.isFunctionDeclaration(declaration) || ts.isVariableDeclaration(declaration));
      if (isCode) this.enter(declaration, [], "sometimes");
    } else if (ts.isSwitchStatement(node)) {
      visitChild(node.expression);
      for (const clause of this.#clausesTaken(node, scope)) this.#visit(clause, scope, "sometimes");
    } else {
      if (ts.isObjectLiteralExpression(node)) this.#noteObject(node, scope);
      node.forEachChild(visitChild);
    }
  }

  #noteObject(object: ts.ObjectLiteralExpression, scope: Scope): void {
    const { type = [], code = [] } = this.#evaluate(object, scope).properties ?? {};
    for (const each of type) this.findings.types.add(each);
    for (const each of code) this.findings.codes.add(each);
  }

  #clausesTaken(statement: ts.SwitchStatement, scope: Scope): readonly ts.CaseOrDefaultClause[] {
    const { clauses } = statement.caseBlock;
    const { strings = [] } = this.#evaluate(statement.expression, scope);
    const labels = clauses.map(
      (clause) => ts.isCaseClause(clause) && this.#evaluate(clause.expression, scope).strings?.[0],
    );
    if (strings.length === 0 || !strings.every((value) => labels.includes(value))) return clauses;
    // A case with no statements falls through to the next that has some.
    return strings.flatMap((value) => clauses.slice(labels.indexOf(value)).find((each) => each.statements[0]) ?? []);
  }

  #evaluate(node: ts.Node | undefined, scope: Scope): Known {
    if (!node) return {};
    const stringsOf = (part: ts.Node): string[] => this.#evaluate(part, scope).strings ?? [];
    const propertyOf = (object: ts.Node, name: ts.Node): Known => ({
      strings: this.#evaluate(object, scope).properties?.[name.getText()],
    });
    if (ts.isStringLiteral(node)) return { strings: [node.text] };
    if (ts.isConditionalExpression(node)) return { strings: [node.whenTrue, node.whenFalse].flatMap(stringsOf) };
    if (ts.isParenthesizedExpression(node) || ts.isAsExpression(node)) return this.#evaluate(node.expression, scope);
    if (ts.isIdentifier(node)) return this.#evaluate(this.#source.declarationOf(node), scope);
    if (ts.isParameter(node)) return scope.get(node) ?? {};
    if (ts.isVariableDeclaration(node)) return this.#evaluate(node.initializer, scope);
    if (ts.isPropertyAccessExpression(node)) return propertyOf(node.expression, node.name);
    if (ts.isBindingElement(node)) return propertyOf(node.parent.parent, node.propertyName ?? node.name);
    if (!ts.isObjectLiteralExpression(node)) return {};
    const properties: Record<string, string[]> = {};
    for (const property of node.properties) {
      if (ts.isPropertyAssignment(property)) properties[property.name.getText()] = stringsOf(property.initializer);
      if (ts.isShorthandPropertyAssignment(property)) properties[property.name.text] = stringsOf(property.name);
    }
    return { properties };
  }
}

/** Walks a function of a draft and a command. Each of the command's fields stands for its own name, in backticks. */
export function walk(source: RulesSource, play: ts.Node, fields: readonly string[] = []): Findings {
  const command = { properties: Object.fromEntries(fields.map((field) => [field, [`\`${field}\``]])) };
  const walker = new Walk(source);
  walker.enter(play, [{}, command], "always");
  return walker.findings;
}
