// The dialog in which the GM adds a member to the running adventure, or takes one off it.

import { Commands } from "../../commands/builders";
import { explain } from "../../commands/explain";
import { senderOf } from "../../commands/read";
import { priceLines } from "../../i18n/lines";
import { nameOf } from "../../i18n/names";
import { series, t } from "../../i18n/translate";
import { rulebook } from "../../installed";
import { rehearse } from "../../rules/core/decide";
import type { State } from "../../rules/core/state";
import { seatOf } from "../../rules/day-stack/stack";
import { button, refuseIf } from "../shared/buttons";
import { type DialogSpec, type Form, peopleOptions } from "../shared/form";
import { promptsOf } from "../shared/prompts";
import { candidates } from "./member-views";
import { priceOf } from "./next";

/** What waits on them `before`, and no longer does `after`. */
function droppedPrompts(before: State, after: State, who: string): string[] {
  const kept = promptsOf(after, who);
  return promptsOf(before, who)
    .filter(({ kind, id, isOffer }) => !isOffer && !kept.some((other) => other.kind === kind && other.id === id))
    .map(({ title }) => t("IDLE.Stack.dropped", { title }));
}

function offerToRemove(form: Form, who: string): void {
  const name = nameOf(who);
  const command = Commands.removeMember({ actor: who });
  const leaving = rehearse(rulebook(), form.state, command, senderOf());
  const remove = button(t("IDLE.Do.remove", { name }), { command }, { look: "quiet", icon: "cross" });
  form.section(name, { boxed: true, buttons: [refuseIf(!leaving.ok && explain(leaving.refusal), remove)] });
  if (!leaving.ok) return form.note(explain(leaving.refusal));
  const price = series(priceLines(priceOf(leaving.events)).map(({ text }) => text));
  if (price) form.note(t("IDLE.Stack.onLeaving", { price }));
  for (const dropped of droppedPrompts(form.state, leaving.state, who)) form.note(dropped);
}

export function addMember(form: Form): DialogSpec {
  const title = t("IDLE.Stack.members");
  for (const { id } of form.state.adventure?.stack.members ?? []) offerToRemove(form, id);
  form.section(t("IDLE.Command.addMember"));
  const outside = peopleOptions(candidates(form.state).filter((who) => !seatOf(form.state, who)));
  if (outside.length === 0) {
    form.note(t("IDLE.Stack.nobodyYet"));
    return { title };
  }
  const actor = form.pick("select", "actor", outside, "", { wide: true });
  return { title, submit: t("IDLE.Do.add"), command: Commands.addMember({ actor }) };
}
