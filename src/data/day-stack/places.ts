import { storage } from "../../installed";
import { locationAt } from "../place/model";
import { isFiledIn } from "../shared/lookup";
import type { ContentDocument } from "../shared/storage";
import { DayStackModel } from "./model";
import { allPrepared, runningSource } from "./prepared";

/** Its own places, and any made since it began that belong to no other. One with no places of its own has them all. */
export function offeredBy({ stack, parent }: DayStackModel): (place: ContentDocument) => boolean {
  const source = runningSource();
  if (!source && !game.folders.has(stack.folder)) return () => true;
  const taken = new Set(allPrepared().flatMap(({ places }) => places));
  return (place) => {
    const { uuid, _stats } = place;
    const isFiled = isFiledIn(place, stack.folder);
    const isNew = (_stats.createdTime ?? 0) >= (parent._stats.createdTime ?? Infinity);
    return !!source?.places.includes(uuid) || (isFiled && !source) || ((isFiled || isNew) && !taken.has(uuid));
  };
}

/** The lenders that the running adventure has no way to. */
export function lendersElsewhere(running: DayStackModel): Record<string, true> {
  const lenders = storage()
    .allContent()
    .filter(({ uuid }) => locationAt(uuid)?.lender.on);
  if (lenders.length === 0) return {};
  const isOffered = offeredBy(running);
  return Object.fromEntries(lenders.filter((lender) => !isOffered(lender)).map(({ uuid }) => [uuid, true]));
}
