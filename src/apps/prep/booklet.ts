import { explain } from "../../commands/explain";
import { preparedAt } from "../../data/day-stack/prepared";
import { locationAt } from "../../data/place/model";
import type { Keeper } from "../../data/shared/keeping";
import { asRich, richOf } from "../../data/shared/rich";
import { inOrder } from "../../data/shared/rows";
import { momentName, periodName, weekdayName } from "../../i18n/day-stack";
import { nameOf } from "../../i18n/names";
import { type LangKey, series, t, warn } from "../../i18n/translate";
import { clockRows } from "../day-stack/clocks";
import { pinEffects } from "../day-stack/pins";
import { ownersPage } from "../place/page";
import { printOut } from "../shared/paper";
import { editorsOf, type Rich, richAt, richView } from "../shared/rich";

// A prepared adventure on paper, secrets and all.

/** Someone, a journal entry or a table, as headed passages. */
function passagesOf(
  found: unknown,
  owner: Keeper,
): { label: string | undefined; rich: Rich | undefined; img?: unknown }[] {
  if (found instanceof Actor)
    return Object.values(editorsOf(found)).map(({ field, rich }) => ({ label: Object(field).label, rich }));
  if (found instanceof RollTable)
    return found.results.map((result) => ({
      label: [...new Set(result.range)].join("–"),
      rich: richView(richOf(result.name ?? "") + asRich(result.description), owner),
    }));
  const pages = found instanceof JournalEntry ? found.pages.contents.toSorted((a, b) => a.sort - b.sort) : [];
  return pages.map(({ name, type, src, text }) => ({
    label: name === Object(found).name ? undefined : name,
    img: type === "image" && src,
    rich: richView(text.content ?? "", owner),
  }));
}

export async function printBooklet({ adventure }: { adventure: string }): Promise<void> {
  const prepared = preparedAt(adventure);
  if (!prepared || !game.user.isGM) return warn(explain({ code: prepared ? "gmOnly" : "gone" }));
  const { parent, first, deadline, map } = prepared;
  const clocks = inOrder(prepared.clocks);
  const places = prepared.places.flatMap((uuid) => locationAt(uuid) ?? []);
  const tables = places.flatMap(({ place }) => place.entries.flatMap(({ table }) => table || []));
  const chapter = async (title: LangKey, uuids: readonly string[]): Promise<object> => {
    const found: unknown[] = await Promise.all([...new Set(uuids)].map((uuid) => fromUuid(uuid)));
    const parts = found.map((each) => ({
      name: Object(each).name,
      numbered: each instanceof RollTable,
      passages: passagesOf(each, parent),
    }));
    return { title: t(title), parts: parts.filter(({ passages }) => passages.length > 0) };
  };
  await printOut("booklet", parent.name, {
    map,
    spots: prepared.spots.map((spot) => ({ ...spot, name: nameOf(spot.place) })),
    premise: richAt(parent, "system.premise"),
    times: series([
      t("IDLE.Prep.starts", { weekday: weekdayName(prepared, first), period: periodName(first) }),
      !!deadline && t("IDLE.Prep.deadline", { moment: momentName(deadline) }),
    ]),
    events: inOrder(prepared.events)
      .toSorted((a, b) => a.at - b.at)
      .map((pin) => ({ moment: momentName(pin.at), text: pin.text, effects: series(pinEffects(pin, clocks)) })),
    clocks: clockRows(clocks.map((clock) => ({ ...clock, ticks: 0 }))),
    places: places.map((model) => ({
      name: model.parent.name,
      description: richAt(model.parent, "system.description"),
      ...ownersPage(model),
    })),
    chapters: [
      await chapter("IDLE.Item.list.cast", prepared.cast),
      await chapter("IDLE.Item.list.handout", prepared.handouts),
      await chapter("IDLE.Paper.more", [...prepared.extras, ...tables]),
    ],
  });
}
