import * as v from "valibot";
import { documentId } from "../../commands/request";

// What an adventure's file may hold. Whatever is not named here is dropped, going out or coming in: permissions, flags,
// folders, tokens and any other kind of document.

const html = v.optional(
  v.pipe(
    v.string(),
    v.transform((text) => foundry.utils.cleanHTML(text)),
  ),
);
const words = v.nullish(v.string());
const number = v.optional(v.number());
const yesOrNo = v.optional(v.boolean());
const data = v.optional(v.record(v.string(), v.unknown()));

const named = { _id: documentId, name: v.pipe(v.string(), v.trim(), v.nonEmpty()), img: words, sort: number };

function some<Item extends v.GenericSchema>(item: Item): v.GenericSchema<unknown, v.InferOutput<Item>[]> {
  return v.optional(v.array(item), []);
}

const effect = v.object({
  ...named,
  description: html,
  disabled: yesOrNo,
  transfer: yesOrNo,
  // Version 13 keeps an effect's changes here, and 14 under `system`.
  changes: v.optional(v.array(v.unknown())),
  system: data,
});

const item = v.object({ ...named, type: v.string(), system: data, effects: some(effect) });

export const PAGE_TYPES = ["text", "image", "pdf", "video"];

const page = v.object({
  ...named,
  type: v.picklist(PAGE_TYPES),
  // A page that is hidden from the players stays so. Any other follows its journal.
  ownership: v.optional(
    v.pipe(
      v.object({ default: number }),
      v.transform((given) => ({ default: given.default === 0 ? 0 : -1 })),
    ),
  ),
  src: words,
  title: v.optional(v.object({ show: yesOrNo, level: number })),
  image: v.optional(v.object({ caption: words })),
  text: v.optional(v.object({ content: v.nullable(html) })),
});

const result = v.object({
  ...named,
  name: v.optional(v.string()),
  type: v.picklist(["text", "document"]),
  description: html,
  documentUuid: words,
  weight: number,
  range: v.array(v.number()),
});

export const contentsShape = v.object({
  name: named.name,
  actors: some(v.object({ ...item.entries, items: some(item) })),
  items: some(item),
  tables: some(
    v.object({
      ...named,
      description: html,
      formula: words,
      replacement: yesOrNo,
      displayRoll: yesOrNo,
      results: some(result),
    }),
  ),
  journal: some(v.object({ ...named, pages: some(page) })),
});
