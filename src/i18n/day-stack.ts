import { weekdays } from "../data/day-stack/weekdays";
import { dayOf, periodOf, type SceneKind, slotOf } from "../rules/core/slots";
import type { Party, StackHeader, StackLine } from "../rules/day-stack/events";
import { type Stack, weekdayAt } from "../rules/day-stack/stack";
import { lenderName, nameOf, type Names } from "./names";
import { joined, type LangKey, t } from "./translate";
import { blanksOf, headline, money, type Wording } from "./wording";

export function sceneName(kind: SceneKind): string {
  return t(`IDLE.Scene.${kind}.name`);
}

export function periodName(scene: number): string {
  return t(`IDLE.Period.${periodOf(scene)}`);
}

export function weekdayName(stack: Stack, scene: number): string {
  const names = weekdays();
  return names[weekdayAt(stack, scene, names.length)] ?? "";
}

/** "Day 2, Evening (slot 8)". */
export function momentName(scene: number): string {
  return t("IDLE.Moment", { day: dayOf(scene), period: periodName(scene), slot: slotOf(scene) });
}

export function partyName({ kind, place }: Omit<Party, "members">, names: Names = nameOf): string {
  return place ? t("IDLE.Card.sceneAt", { scene: sceneName(kind), place: names(place) }) : sceneName(kind);
}

/** Some events have a sentence for each of their kinds. */
function keyOf(event: StackLine): LangKey {
  if (event.type === "ate") return `IDLE.Event.ate.${event.means}`;
  if (event.type === "slept") return `IDLE.Event.slept.${event.bed}`;
  if (event.type === "noLodging") return `IDLE.Event.noLodging.${event.why ?? "plain"}`;
  return `IDLE.Event.${event.type}`;
}

function title(event: StackHeader, names: Names): string {
  if (event.type === "revealed") return names(event.place);
  const [only, other] = event.parties;
  return other ? t("IDLE.Title.split") : partyName(only ?? { kind: event.kind, place: "" }, names);
}

export const STACK_WORDING: Wording<StackHeader, StackLine> = {
  title,

  line(event, names): string {
    const blanks = blanksOf(event);
    if ("money" in event) blanks.money = money(event.who, event.money);
    if ("owed" in event) blanks.owed = money(event.who, event.owed);
    if ("scene" in event) blanks.scene = sceneName(event.scene);
    if ("place" in event) blanks.name = lenderName(event.place, event.name, names);
    return t(keyOf(event), blanks);
  },

  headlines(event, names): string[] {
    if (event.type === "revealed") return [headline(title(event, names), [event.text, ...event.names].join(" "))];
    if (event.parties.length < 2) return [title(event, names)];
    return event.parties.map((party) => headline(joined(party.members.map(names)), partyName(party, names)));
  },
};
