import { lazyRecord } from "../../rules/core/lazy-record";
import type { State } from "../../rules/core/state";
import { contentUuids, locationAt } from "../place/model";
import { isFiledIn } from "../shared/lookup";
import { contentAt, type ContentDocument } from "../shared/storage";
import { DayStackModel, runningStack } from "./model";
import { allPrepared, runningSource } from "./prepared";

/**
 * Gives a test of whether a place belongs to this adventure. Its own places do, and so does any that was made since it
 * began and that no prepared adventure lists. An adventure with neither a source nor a folder has every place.
 */
export function offeredBy({ stack, parent }: DayStackModel): (place: ContentDocument) => boolean {
  const source = runningSource();
  if (!source && !game.folders.has(stack.folder)) return () => true;
  const taken = new Set(allPrepared().flatMap(({ places }) => places));
  return (place) => {
    const { uuid, _stats } = place;
    if (source?.places.includes(uuid)) return true;
    const isFiled = isFiledIn(place, stack.folder);
    if (isFiled && !source) return true;
    const isNew = (_stats.createdTime ?? 0) >= (parent._stats.createdTime ?? Infinity);
    return (isFiled || isNew) && !taken.has(uuid);
  };
}

/** The adventure's places that this user knows of, by name. Between adventures, all that they know of. */
export function placesInPlay(state: State): string[] {
  const running = runningStack();
  const places = Object.keys(state.places).flatMap((uuid) => contentAt(uuid) ?? []);
  const offered = running ? places.filter(offeredBy(running)) : places;
  return offered
    .filter(({ visible }) => visible)
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map(({ uuid }) => uuid);
}

/** The lenders that the running adventure has no way to. */
export function lendersElsewhere(running: DayStackModel): Record<string, true> {
  return lazyRecord<true>({
    keys: contentUuids,
    read(uuid): true | undefined {
      const place = locationAt(uuid);
      return place?.lender.on && !offeredBy(running)(place.parent) ? true : undefined;
    },
  });
}
