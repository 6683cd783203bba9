// Whoever pays to resist, or steps in to protect, settles the consequence that it was about, whichever came first.
import { all, receiptsIn, type World } from "../saved.ts";
import { type Check, eventsIn, type Step } from "../step.ts";

const waitingOn = (world: World, kid: string) => world.get(kid)?.data.system.state?.consequences ?? [];
const idsOn = (world: World, kid: string): string[] => waitingOn(world, kid).map(({ id }) => id);

const isRollOf = (kid: string) => (event) => event.type === "action" && event.who === kid;

const isAnswerFor = (kid: string) => (event) =>
  (event.type === "resist" && event.who === kid) || (event.type === "protects" && event.friend === kid);

/** Whether the step began on the card of a roll of this kid's. */
const isOnRoll = ({ act, before }: Step, kid: string) =>
  eventsIn(receiptsIn(before).filter(({ card, undone }) => card === act.card && !undone)).some(isRollOf(kid));

export function consequences(): Check {
  /** For each consequence, the card that it was given from and the card that tells of it. */
  const cards = new Map<string, string[]>();
  /** Rolls that were answered before the GM had chosen, each with the receipt of its answer. */
  let early: { card: string; kid: string; receipt: string }[] = [];

  /** What an answer may be about: its card's consequences, or the one that was picked, or any that its user knows of. */
  function about({ act, before }: Step, kid: string): string[] {
    const picked = act.wrote.findLast((entry) => entry.startsWith("against="));
    if (act.card) return idsOn(before, kid).filter((id) => cards.get(id)?.includes(act.card));
    if (picked) return idsOn(before, kid).filter((id) => picked === `against=${id}`);
    return waitingOn(before, kid).flatMap((each) => (each.private && act.does === "protect" ? [] : each.id));
  }

  function answering(step: Step, kid: string): string[] {
    const answer = step.posted.find(({ events }) => events.some(isAnswerFor(kid)));
    if (!answer) return [];
    const meant = about(step, kid);
    const settled = idsOn(step.before, kid).filter((id) => !idsOn(step.after, kid).includes(id));
    if (meant.length === 0 && isOnRoll(step, kid)) early.push({ card: step.act.card, kid, receipt: answer.id });
    if (meant.length > 0 && settled.length === 0) return [`${step.act.does} left the consequence waiting`];
    const isAstray = isOnRoll(step, kid) && settled.some((id) => !meant.includes(id));
    return isAstray ? [`${step.act.does} settled some other consequence`] : [];
  }

  function giving({ act, posted }: Step, kid: string, fresh: string[]): string[] {
    const isGiven = eventsIn(posted).some((event) => event.type === "looms" || event.type === "averted");
    const answered = isGiven && early.find((each) => each.card === act.card && each.kid === kid);
    early = early.filter((each) => each !== answered);
    // Two friends can protect each other, and so hand it back.
    const isHandedOn = eventsIn(posted).some(({ type, friend }) => type === "protects" && friend === kid);
    return answered && !isHandedOn && fresh.length > 0
      ? ["the roll was resisted or protected already, and its consequence waits"]
      : [];
  }

  function undoing({ after, struck }: Step, kid: string): string[] {
    early = early.filter(({ receipt }) => !struck.some(({ id }) => id === receipt));
    const rolls = struck.filter(({ events }) => events.some(isRollOf(kid)));
    const isLeft = idsOn(after, kid).some((id) => rolls.some(({ card }) => cards.get(id)?.includes(card)));
    return isLeft ? ["the roll was undone, and its consequence still waits"] : [];
  }

  return (step) =>
    all(step.after, "Actor").flatMap(({ uuid: kid, data }) => {
      const { act, posted } = step;
      const fresh = idsOn(step.after, kid).filter((id) => !cards.has(id));
      for (const id of fresh) cards.set(id, [act.card, ...posted.map(({ card }) => card)]);
      const isAnswer = act.does === "resist" || act.does === "protect";
      const faults = [...(isAnswer ? answering(step, kid) : giving(step, kid, fresh)), ...undoing(step, kid)];
      return faults.map((fault) => `${data.name}: ${fault}`);
    });
}
