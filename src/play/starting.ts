import { Commands } from "../commands/builders";
import { type Layers, layersOf, listedIn } from "../data/day-stack/layers";
import { PreparedModel } from "../data/day-stack/prepared";
import { TOWN_LISTS } from "../data/day-stack/town";
import { inOrder } from "../data/shared/rows";
import type { Command } from "../rules/core/rulebook";

/** What the town and the plot say that the players know of, unless it has since been taken off their lists. */
export function knownFromStart(layers: Layers): string[] {
  const listed = new Set([...TOWN_LISTS.flatMap((name) => listedIn(layers, name)), ...(layers.plot?.party ?? [])]);
  return listedIn(layers, "known").filter((uuid) => listed.has(uuid));
}

/** The command that starts a prepared adventure with these members. */
export function startOf(prepared: PreparedModel, members: string[]): Command<"start"> {
  const { parent, first: at, weekday, deadline, deadlineHidden, findBeds, curfew, earliest, party } = prepared;
  const layers = layersOf(prepared);
  return Commands.start({
    name: parent.name,
    goal: prepared.goal,
    source: parent.uuid,
    town: layers.town?.parent.uuid ?? "",
    folder: parent.folder?.id ?? "",
    members,
    at,
    weekday,
    day: [...prepared.day],
    dayNames: [...prepared.dayNames],
    deadline,
    deadlineName: prepared.deadlineName,
    deadlineHidden,
    rates: { ...prepared.rates },
    findBeds,
    curfew,
    earliest,
    known: [...knownFromStart(layers), ...party.filter((who) => members.includes(who))],
    clocks: inOrder(prepared.clocks),
    leads: inOrder(prepared.leads),
    pins: structuredClone(inOrder(prepared.events)),
  });
}
