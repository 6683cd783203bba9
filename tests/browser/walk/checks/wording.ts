// There is no error, no raw key, and nothing is called "(deleted)" that is not.
import { kept, running, type World } from "../saved.ts";
import type { Sighting } from "../page/reading.ts";
import type { Check } from "../step.ts";

/** A timed event outlives the clock that it ticks. */
function ticksRemovedClock(world: World): boolean {
  const { pins = [], clocks = [] } = running(world)?.data.system ?? {};
  return pins.some(({ clock }) => clock && !clocks.some(({ id }) => id === clock));
}

export function wording(): Check {
  const deleted = new Set<string>();
  const reported = new Set<string>();

  /** A card may say it of what it names, or once it is struck out. A window may, if anything listed has gone. */
  function isTrue({ card, text }: Sighting, world: World): boolean {
    if (/\(deleted\) [+−]\d/.test(text) && ticksRemovedClock(world)) return true;
    const gone = [...deleted].filter((uuid) => !world.has(uuid));
    const json = world.get(`ChatMessage.${card}`)?.json;
    return gone.some((uuid) => !json || json.includes(uuid) || json.includes('"undone":true'));
  }

  return ({ before, after, screens, errors }) => {
    for (const { uuid, data } of kept(before)) if (!after.has(uuid) && !data.system?.stack) deleted.add(uuid);
    const seen = Object.values(screens).flatMap(({ raw, gone }) => [
      ...raw.map(({ text, where }) => `raw text in ${where}: ${text}`),
      ...gone
        .filter((each) => !isTrue(each, after))
        .map(({ text, where }) => `nothing was deleted, but ${where} says: ${text}`),
    ]);
    // What stays on the screen is reported once.
    const fresh = [...new Set(seen)].filter((fault) => !reported.has(fault));
    for (const fault of fresh) reported.add(fault);
    const notices = Object.values(screens).flatMap((screen) => screen.notices.filter(({ isError }) => isError));
    return [
      ...fresh,
      ...errors.map((error) => `an error: ${error}`),
      ...notices.map(({ text }) => `an error notice: ${text}`),
    ];
  };
}
