import { documentClassOf } from "../../data/shared/document-class";
import { contentAt, type ContentDocument, type Saved, savedAt } from "../../data/shared/storage";
import { storage } from "../../installed";
import type { Trial } from "./trial";

export function scratchEntry(trial: Trial, data: object = {}): Promise<JournalEntry.Implementation> {
  return trial.make<JournalEntry.Implementation>(game.journal, (own, options) => {
    const entry = { ...own, name: trial.name, ...data };
    return JournalEntry.implementation.create(
      { name: trial.name, ...storage().newData("JournalEntry", entry) },
      options,
    );
  });
}

/** A place or a prepared adventure, as this package stores one. */
export function scratchContent(trial: Trial, type: "location" | "adventure"): Promise<ContentDocument> {
  const kind = storage().contentKind;
  return trial.make<ContentDocument>(kind === "Item" ? game.items : game.journal, async (own, options) => {
    const data = storage().newData(kind, { ...own, name: trial.name, type });
    const made = await documentClassOf(kind).create(data, options);
    return made && contentAt(made.uuid);
  });
}

/** It has one result. */
export function scratchTable(trial: Trial): Promise<RollTable.Implementation> {
  const range: [number, number] = [1, 1];
  const results = [{ type: "text" as const, name: "1", description: "<p>2</p>", range }];
  return trial.make<RollTable.Implementation>(game.tables, (own, options) =>
    RollTable.implementation.create({ ...own, name: trial.name, formula: "1", results }, options),
  );
}

/** A document's `system` as it is saved. */
export function storedIn(document: Saved, path: string): unknown {
  return structuredClone(savedAt(document, `system.${path}`));
}
