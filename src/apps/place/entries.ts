// The parts of a place, put into a few words each.

import { layersOf, listedIn } from "../../data/day-stack/layers";
import { runningStack } from "../../data/day-stack/model";
import { allPrepared } from "../../data/day-stack/prepared";
import { weekdays } from "../../data/day-stack/weekdays";
import { inOrder } from "../../data/shared/rows";
import { wareName, workName } from "../../i18n/trade";
import { joined, signed, t, textAt, withAside } from "../../i18n/translate";
import { hasHeroes, headline, kindsInPlay, kindsInWorld, type MemberWords } from "../../i18n/wording";
import { LIMITS } from "../../rules/core/limits";
import { waresOf } from "../../rules/day-stack/wares";
import type { Conditions, Entry, Place, Tier, Ware } from "../../rules/place/place";
import type { Option } from "../shared/form";

/** Those of these that are not blank or false. */
export function textsAmong(texts: readonly (string | false | undefined)[]): string[] {
  return texts.filter((text): text is string => !!text);
}

/** Social Class is shown where there are heroes, and wherever someone has set a range of it. */
export function showsClass({ minClass = 0, maxClass }: { minClass?: number; maxClass: number }): boolean {
  return minClass > 0 || maxClass < LIMITS.socialClass || hasHeroes();
}

export function servicesOf({ distance = 0, eatery, lodging, lender }: Place): string[] {
  return textsAmong([
    distance > 0 && t("IDLE.Way.fromTown", { count: distance }),
    eatery.on && t("IDLE.Place.eateryAt", { price: eatery.price }),
    lodging.on &&
      t(showsClass(lodging) ? "IDLE.Place.lodgingAt" : "IDLE.Place.bedsAt", {
        price: lodging.price,
        least: lodging.minClass,
        most: lodging.maxClass,
      }),
    lender.on && t("IDLE.Field.lender"),
  ]);
}

export function weekdayNames(days: readonly number[]): string {
  const names = weekdays();
  return joined(days.toSorted((a, b) => a - b).flatMap((day) => names[day] ?? []));
}

/** The clocks that a place's entries can wait for: those of the running adventure, and of any that lists the place. */
export function clocksFor(place: string): Option[] {
  const prepared = allPrepared().filter((plot) => listedIn(layersOf(plot), "places").includes(place));
  const clocks = [...prepared.flatMap((each) => inOrder(each.clocks)), ...(runningStack()?.clocks ?? [])];
  return [...new Map(clocks.map(({ id, name }) => [id, { value: id, label: name }])).values()];
}

/** A day of 0 is no limit. */
function daysOf({ firstDay = 0, lastDay = 0 }: Partial<Conditions>): string | undefined {
  const days = { first: firstDay, last: lastDay };
  if (firstDay === 0 && lastDay === 0) return undefined;
  if (firstDay === 0) return t("IDLE.Entry.untilDay", days);
  if (lastDay === 0) return t("IDLE.Entry.fromDay", days);
  return t(firstDay === lastDay ? "IDLE.Entry.onDay" : "IDLE.Entry.days", days);
}

/** What an entry waits for, in a few words each. */
export function conditionsOf(entry: Partial<Conditions>, clocks: readonly Option[] = []): string[] {
  const { weekdays: days = [], opening = "any", off, clock, until } = entry;
  const name = clocks.find(({ value }) => value === clock)?.label ?? t("IDLE.Gone");
  return textsAmong([
    daysOf(entry),
    weekdayNames(days),
    opening !== "any" && t(`IDLE.Opening.${opening}`),
    off && t("IDLE.Entry.startsOff"),
    clock && t(until ? "IDLE.Entry.untilFull" : "IDLE.Entry.onceFull", { name }),
  ]);
}

/** What a modifier comes to in dice, if any of these kinds roll pools and it is enough to count. */
export function diceFor(modifier: number, kinds: readonly MemberWords[]): string {
  return kinds.find((words) => words.modifierInDice)?.modifierInDice?.(modifier) ?? "";
}

/** A test, with its modifier as those who take it know it: points for heroes, and dice for kids. */
export function testName(
  { test, modifier }: Pick<Entry, "test" | "modifier">,
  kinds: readonly MemberWords[] = kindsInPlay(),
): string {
  if (!modifier) return test;
  const name = test || t("IDLE.Title.test");
  const dice = diceFor(modifier, kinds);
  if (!hasHeroes(kinds)) return dice ? withAside(name, dice) : name;
  const points = `${name} ${signed(modifier)}`;
  return dice ? withAside(points, t("IDLE.Place.forKid", { dice })) : points;
}

export function amountName({ amountName: name }: Pick<Entry, "amountName">, amount: string | number): string {
  return headline(name || t("IDLE.Field.amount"), String(amount));
}

/** What an entry does, in a few words each. */
export function detailsOf(entry: Entry): string[] {
  const chance = entry.chance > 0 && textAt(`IDLE.Item.chance.${entry.chance}`);
  return textsAmong([
    chance,
    testName(entry, kindsInWorld()),
    entry.amount && amountName(entry, entry.amount),
    entry.wage && jobTerms(entry),
    ...waresOf(entry).map(wareTerms),
  ]);
}

function jobTerms(entry: Entry): string {
  const { wage, failedWage } = entry;
  return t(failedWage ? "IDLE.Job.testedTerms" : "IDLE.Job.terms", { job: workName(entry), wage, failedWage });
}

function wareTerms(ware: Ware): string {
  const terms = t("IDLE.Ware.terms", { name: wareName(ware), price: ware.price });
  return ware.stock > 0 ? withAside(terms, t("IDLE.Ware.inStock", { many: ware.stock })) : terms;
}

export function tierName({ upToClass, min, max, interest }: Tier): string {
  return t(showsClass({ maxClass: upToClass }) ? "IDLE.Place.tier" : "IDLE.Place.lends", {
    upToClass,
    min,
    max,
    interest,
  });
}

/** A lender's terms, and who gets them above the highest tier. */
export function creditTerms({ lender: { on, tiers } }: Pick<Place, "lender">): string[] {
  if (!on || tiers.length === 0) return [];
  const rank = Math.max(...tiers.map(({ upToClass }) => upToClass));
  return textsAmong([...tiers.map(tierName), rank < LIMITS.socialClass && t("IDLE.Place.aboveTiers", { rank })]);
}

export function weekdayOptions(): Option[] {
  return weekdays().map((label, index) => ({ value: String(index), label }));
}
