import { solePart, storage } from "../../installed";
import { type EventOf, eventsOf } from "../../rules/core/events";
import { find } from "../../rules/core/state";
import type { Reading, ReadPlace } from "../../rules/place/text-reader";
import { newEntry } from "../place/model";
import { idFrom } from "../shared/ids";
import { changesBetween, type Operation, type Store, updateOf } from "../shared/operations";
import { richOf } from "../shared/rich";
import { preparedAt } from "./prepared";

type Pasted = EventOf<"placesRead">;

/** The uuids of what command `id` makes of a text. */
export function pastedUuids({ places, people }: Reading, id: string): { places: string[]; cast: string[] } {
  return {
    places: places.map((_, index) => `${storage().contentKind}.${idFrom(`${index} place ${id}`)}`),
    cast: people.map((_, index) => `${solePart("people").kind()}.${idFrom(`${index} person ${id}`)}`),
  };
}

function byKey<Row>(rows: readonly Row[], prefix: string): Record<string, Row & { sort: number }> {
  return Object.fromEntries(rows.map((row, sort) => [`${prefix}${sort + 1}`, { ...row, sort }]));
}

function locationOf(place: ReadPlace, { tables, forPlayers }: Pasted, uuidOf: (name: string) => string): object {
  const { name, notes, closedDays, tiers, meal, bed } = place;
  const entries = place.entries.map(({ text: words, people, table: wanted, ...rest }) => {
    const table = find(tables, wanted) ?? "";
    const written = { [forPlayers ? "text" : "gm"]: richOf(words), npcs: people.map(uuidOf) };
    return { ...newEntry(), ...rest, ...written, table, wantedTable: table ? "" : wanted };
  });
  const system = {
    [forPlayers ? "description" : "notes"]: richOf(notes),
    closedDays,
    entries: byKey(entries, "entry"),
    lender: { on: tiers.length > 0, tiers: byKey(tiers, "terms") },
    ...(meal !== null && { eatery: { on: true, price: meal } }),
    ...(bed !== null && { lodging: { on: true, price: bed } }),
  };
  return { name, type: "location", system };
}

function operationsOf(pasted: Pasted, id: string): Operation[] {
  const { places, people } = pasted.reading;
  const made = pastedUuids(pasted.reading, id);
  const uuidOf = (name: string): string => made.cast[people.findIndex((each) => each.name === name)] ?? "";
  const prepared = preparedAt(pasted.adventure);
  const folder = prepared?.parent.folder?.id ?? null;
  const data = [
    ...people.map((person) => solePart("people").dataOf(person)),
    ...places.map((place) => ({ ...locationOf(place, pasted, uuidOf), folder })),
  ];
  const listed = (["places", "cast"] as const).flatMap((list) =>
    prepared ? changesBetween(`system.${list}`, prepared[list], [...prepared[list], ...made[list]]) : [],
  );
  return [
    ...[...made.cast, ...made.places].map((uuid, at): Operation => ({
      action: "create",
      uuid,
      data: data[at] ?? {},
    })),
    ...updateOf(pasted.adventure, listed),
  ];
}

/** Makes the places of a text, and their people. */
export const PASTED_STORE: Store = {
  operations: (_before, { events }, { id }) => eventsOf(events, "placesRead").flatMap((each) => operationsOf(each, id)),
};
