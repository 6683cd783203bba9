import { perform } from "../../commands/perform";
import { readState } from "../../commands/read";
import { LocationModel } from "../../data/place/model";
import { actorAt, itemAt } from "../../data/shared/lookup";
import { momentName, weekdayName } from "../../i18n/day-stack";
import { nameOf } from "../../i18n/names";
import { t } from "../../i18n/translate";
import { LIMITS } from "../../rules/core/limits";
import type { State } from "../../rules/core/state";
import { isClosedDay, isOpen } from "../../rules/day-stack/opening";
import { currentScene, placeOf } from "../../rules/day-stack/stack";
import { type Sight, sightsAt } from "../../rules/day-stack/visits";
import { amountFault, hoursOf, servicesOf } from "../place/entries";
import { button } from "../shared/buttons";
import type { DialogSpec, Form } from "../shared/form";
import { linkButton, linkName } from "../shared/library";
import { drawFrom } from "../shared/tables";
import { runUiAction } from "../shared/ui-actions";
import { partyAt, testButtons, testName, tradeButtons } from "./places";

interface Visit {
  place: string;
  at: number;
}

function isUnrolled({ entry, face, amount, drawn }: Sight): boolean {
  const table = !!entry.table && !drawn && linkName(entry.table) !== null;
  return (
    table ||
    (entry.chance > 0 && face === undefined) ||
    (!!entry.amount && !amountFault(entry.amount) && amount === undefined)
  );
}

/** Rolls what the place has not rolled yet for this scene, and shows it to the GM. */
export async function lookAt({ place, at }: Visit, opener?: Element): Promise<void> {
  const sights = sightsAt(readState(), place, at);
  const drawn = [];
  for (const { entry } of sights.filter((sight) => sight.entry.table && !sight.drawn)) {
    const result = await drawFrom(entry.table);
    if (result) drawn.push({ entry: entry.id, ...result, text: result.text.slice(0, LIMITS.text) });
  }
  if (sights.some(isUnrolled)) await perform({ type: "look", place, at, drawn });
  await runUiAction({ ui: "visit", about: { place, at } }, opener);
}

function sightView(
  state: State,
  place: string,
  party: string[],
  { entry, applies, face, amount, drawn }: Sight,
): object {
  const names = [...entry.npcs.flatMap((npc) => linkName(npc) ?? []), ...(drawn ? [drawn.text] : [])];
  const reveal = button(
    t("IDLE.Do.reveal"),
    { command: { type: "reveal", place, entry: entry.id, names } },
    { icon: "eye" },
  );
  const faults = [
    amountFault(entry.amount),
    entry.table && !drawn && t(linkName(entry.table) === null ? "IDLE.Place.tableGone" : "IDLE.Place.tableUnrolled"),
    entry.npcs.some((npc) => linkName(npc) === null) && t("IDLE.Place.npcGone"),
  ];
  return {
    applies,
    hours: hoursOf(entry),
    closed: entry.closed,
    text: entry.text,
    chance: entry.chance > 0 && t("IDLE.Place.chance", { chance: entry.chance, face: face ?? "?" }),
    amount: amount !== undefined && t("IDLE.Line", { who: entry.amountName || t("IDLE.Field.amount"), text: amount }),
    drawn: drawn?.text,
    people: [...entry.npcs, drawn?.uuid ?? ""]
      .filter((uuid) => uuid && linkName(uuid) !== null)
      .map((uuid) => ({ ...linkButton(uuid), look: undefined, img: actorAt(uuid)?.img })),
    test: testName(entry),
    tests: testName(entry) ? testButtons(state, party, entry) : [],
    faults: faults.filter(Boolean),
    reveal: (entry.text || entry.test || names.length > 0) && reveal,
  };
}

/** What is true at a place in one scene. For the GM's eyes only. */
export function visit({ state }: Form, { place, at }: Visit): DialogSpec {
  const model = itemAt(place)?.system;
  const stack = state.adventure?.stack;
  const title = nameOf(place);

  if (!stack || !(model instanceof LocationModel)) return { title, fault: t("IDLE.Refusal.gone") };
  const party = partyAt(state, place);
  const there = at === currentScene(stack) ? party.filter((who) => placeOf(state, who) === place) : [];
  const sights = sightsAt(state, place, at);
  const describe = { type: "reveal" as const, place, text: model.description };
  const view = {
    partial: "idle-visit",
    img: model.parent.img,
    moment: `${weekdayName(stack, at)} · ${momentName(at)}`,
    open: isOpen(state, place, at),
    closedDay: isClosedDay(state, model.place, at),
    description: model.description,
    notes: model.notes,
    services: servicesOf(model.place),
    sights: sights.map((sight) => sightView(state, place, party, sight)),
    buttons: [
      ...(model.description ? [button(t("IDLE.Do.describe"), { command: describe }, { icon: "eye" })] : []),
      ...(sights.some(isUnrolled) ? [button(t("IDLE.Do.rollRest"), { ui: "lookAt", about: { place, at } })] : []),
      button(t("IDLE.Do.editPlace"), { ui: "openSheet", about: { uuid: place } }, { icon: "pencil" }),
    ],
    trade: there.flatMap((who) => tradeButtons(state, who, true)),
  };
  return { title, width: 460, view };
}
