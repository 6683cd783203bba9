import { WordsField } from "./fields";

const { ArrayField, HTMLField, SchemaField, TypedObjectField } = foundry.data.fields;

/** Where in a model's data some kinds of field are. A `*` in a path stands for every key. */
export interface FieldPaths {
  rich: string[];
  /** All that can be translated: rich text, plain words, and lists of words. */
  words: string[];
  /** Rows that are kept by key. */
  keyed: string[];
}

function collect(field: unknown, path: string[], paths: FieldPaths): void {
  if (field instanceof HTMLField) paths.rich.push(path.join("."));
  const single: unknown = field instanceof ArrayField ? field.element : field;
  if (single instanceof HTMLField || single instanceof WordsField) paths.words.push(path.join("."));
  if (field instanceof TypedObjectField && field.element instanceof SchemaField) {
    paths.keyed.push(path.join("."));
    collect(field.element, [...path, "*"], paths);
  }
  if (field instanceof SchemaField) {
    for (const [name, inner] of Object.entries(field.fields)) collect(inner, [...path, name], paths);
  }
}

/** It is asked for at every update, and a schema never changes. */
const known = new WeakMap<object, FieldPaths>();

export function fieldPathsOf(schema: object): FieldPaths {
  const found = known.get(schema);
  if (found) return found;
  const paths: FieldPaths = { rich: [], words: [], keyed: [] };
  collect(schema, [], paths);
  known.set(schema, paths);
  return paths;
}
