// Version 14's `_del` and `_replace`. Inside the table they become the "-=" and "==" keys of version 13.
import { expandObject, isData, type Data } from "../common/objects.ts";

export class ForcedDeletion {}

export class ForcedReplacement {
  readonly value: unknown;

  constructor(value: unknown) {
    this.value = value;
  }

  static create(this: void, value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

export const _del = new ForcedDeletion();

function asKeys(changes: Data): Data {
  const entries = Object.entries(changes).map(([key, value]) => {
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    if (value instanceof ForcedReplacement) return [`==${key}`, value.value];
    return [key, isData(value) ? asKeys(value) : value];
  });
  return Object.fromEntries(entries);
}

/** A deep copy of an update, with no dotted keys and no operators. */
export const readChanges = (changes: Data): Data => expandObject(asKeys(expandObject(changes)));

export const fieldNamed = (key: string): string => key.replace(/^[-=]=/, "");

export function hasOldKeys(changes: Data): boolean {
  return Object.entries(changes).some(
    ([key, value]) => /(^|\.)[-=]=/.test(key) || (isData(value) && hasOldKeys(value)),
  );
}

export const isOperator = (value: unknown): boolean =>
  value instanceof ForcedDeletion || value instanceof ForcedReplacement;
