// What the server itself does to a record that it is given.
import { asData, asList, isData, type Data } from "../common/objects.ts";
import { subtypesOf, type Packages } from "../common/packages.ts";
import { EMBEDDED, OWNERSHIP, type Write } from "../common/protocol.ts";

export interface StampRules extends Packages {
  sanitise(html: string): string;
}

const CORE_HTML: Record<string, string[]> = {
  ActiveEffect: ["description"],
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
};

/** A `*` in the path stands for every key or entry. */
function cleanAt(rules: StampRules, holder: unknown, [step = "", ...rest]: string[]): void {
  if (!isData(holder) && !Array.isArray(holder)) return;
  for (const [key, value] of Object.entries(holder)) {
    if (step !== "*" && step !== key) continue;
    if (rest.length) cleanAt(rules, value, rest);
    else if (typeof value === "string") Reflect.set(holder, key, rules.sanitise(value));
  }
}

function cleanHTML(rules: StampRules, documentName: string, entry: Data, subtype: unknown): void {
  const declared = subtypesOf(rules, documentName)[String(subtype)]?.htmlFields ?? [];
  for (const path of [...(CORE_HTML[documentName] ?? []), ...declared.map((field) => `system.${field}`)])
    cleanAt(rules, entry, path.split("."));
  for (const [name, field] of Object.entries(EMBEDDED))
    for (const child of asList(entry[field])) cleanHTML(rules, name, child, child.type);
}

function stampNew(entry: Data, stats: Data): Data {
  const stamped: Data = { ...entry, _stats: { ...asData(entry._stats), ...stats } };
  for (const field of Object.values(EMBEDDED))
    if (Array.isArray(entry[field])) stamped[field] = asList(entry[field]).map((child) => stampNew(child, stats));
  return stamped;
}

export function stamp(rules: StampRules, write: Write, entry: Data, record: Data, userId: string): Data {
  cleanHTML(rules, write.type, entry, entry.type ?? record.type);
  const now = Date.now();
  const { id: systemId, version: systemVersion } = rules.manifest;
  const stats = { systemId, systemVersion, modifiedTime: now, lastModifiedBy: userId };
  if (write.action === "update") {
    const replaced = write.options.recursive === false ? asData(record._stats) : {};
    return { ...entry, _stats: { ...replaced, ...asData(entry._stats), ...stats } };
  }
  if (write.type === "ChatMessage") entry.timestamp = now;
  if (entry.ownership && !write.within) entry.ownership = { [userId]: OWNERSHIP.OWNER, ...asData(entry.ownership) };
  return stampNew(entry, { ...stats, createdTime: now });
}
