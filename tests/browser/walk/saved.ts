// The saved documents, read as plain data. The checks use nothing of the package's own code.
import { marksIn } from "./marks.ts";

export interface Saved {
  uuid: string;
  json: string;
  marks: string[];
  /** With the module's `type` and `system` brought out of its flags. */
  data;
}

export type World = Map<string, Saved>;

/** A card's record of one command. */
export interface Receipt {
  id: string;
  card: string;
  undone: boolean;
  events;
}

/** The world as it is now, from the documents that have changed. */
export function updated(world: World, news: Record<string, string | null>): World {
  const read = (uuid: string, json: string): Saved => {
    const source = JSON.parse(json);
    return {
      uuid,
      json,
      marks: marksIn(json.replaceAll("\\n", " ")),
      data: { ...source, ...source.flags?.["day-stack"] },
    };
  };
  return new Map(Object.entries(news).map(([uuid, json]) => [uuid, json ? read(uuid, json) : world.get(uuid)!]));
}

export const all = (world: World, kind: string) =>
  [...world.values()].filter(({ uuid }) => uuid.startsWith(`${kind}.`));

/** All but the chat, which only tells of the rest. */
export const kept = (world: World) => [...world.values()].filter(({ uuid }) => !uuid.startsWith("ChatMessage."));

export const running = (world: World) => kept(world).find(({ data }) => data.system?.stack);

export const isSame = (before: Saved[], after: Saved[]) =>
  before.length === after.length && after.every(({ json }, index) => before[index].json === json);

/** The uuids of the documents, and of the gear on actors. */
export const uuidsIn = (world: World): string[] =>
  kept(world).flatMap(({ uuid, data }) => [uuid, ...(data.items ?? []).map(({ _id }) => `${uuid}.Item.${_id}`)]);

export const receiptsIn = (world: World): Receipt[] =>
  all(world, "ChatMessage").flatMap(({ data }) =>
    (data.system?.receipts ?? []).map((receipt) => ({ ...receipt, card: data._id })),
  );

/** The receipts that one step posted, and those that it struck out. */
export function receiptsBetween(before: World, after: World) {
  const stood = new Set(receiptsIn(before).flatMap(({ id, undone }) => (undone ? [] : id)));
  const now = receiptsIn(after);
  return {
    posted: now.filter(({ id, undone }) => !undone && !stood.has(id)),
    struck: now.filter(({ id, undone }) => undone && stood.has(id)),
  };
}
