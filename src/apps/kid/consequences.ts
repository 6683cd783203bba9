import { perform } from "../../commands/perform";
import { PACKAGE } from "../../data/shared/package";
import { consequenceName } from "../../i18n/kid";
import { titled } from "../../i18n/names";
import { t } from "../../i18n/translate";
import { LIMITS } from "../../rules/core/limits";
import type { Command } from "../../rules/core/rulebook";
import type { State } from "../../rules/core/state";
import type { Position } from "../../rules/kid/actions";
import type { Consequence } from "../../rules/kid/kid";
import { clockOptions } from "../day-stack/clocks";
import { type Button, button, commandButton } from "../shared/buttons";
import { type DialogSpec, type Form, specFor } from "../shared/form";
import type { Prompt } from "../shared/prompts";
import { drawFrom } from "../shared/tables";

// What a roll leads to. The GM gives it with one click, and the player takes it or resists it.

const SEVERITY: Record<Position, 1 | 2 | 3> = { controlled: 1, risky: 2, desperate: 3 };

/** For the GM. Each can be given once for a roll, and is as grave as its position. */
export function consequenceButtons(state: State, kid: string, position: Position, receipt: string): Button[] {
  if (!game.user.isGM) return [];
  const amount = SEVERITY[position];
  const label = (kind: Consequence["kind"]): string => t(`IDLE.Consequence.${kind}.name`, { amount, count: amount });
  const once = (kind: Consequence["kind"]): string => `${kind} ${receipt}`;
  const give = (kind: Consequence["kind"], more: object = {}): Button =>
    button(
      label(kind),
      { command: { type: "consequence", kid, kind, amount, ...more }, once: once(kind) },
      { look: "quiet" },
    );
  const clocks = state.adventure?.clocks.filter(({ ticks, size }) => ticks < size) ?? [];
  const choose = button(
    label("clock"),
    { ui: "threaten", about: { kid, amount, once: once("clock") } },
    { look: "quiet" },
  );
  return [
    button(label("complication"), { ui: "complicate", about: { kid, once: once("complication") } }, { look: "quiet" }),
    give("harm", { text: t(`IDLE.Consequence.hurt.${amount}`) }),
    give("hours"),
    give("care", { amount: 1 }),
    ...(clocks.length > 1 ? [choose] : clocks.map(({ id }) => give("clock", { clock: id }))),
  ];
}

async function drawn(table: string): Promise<string> {
  return (await drawFrom(`Compendium.${PACKAGE}.tables.RollTable.${table}`))?.text.slice(0, LIMITS.line) ?? "";
}

export async function complicate({ kid, once }: { kid: string; once: string }): Promise<void> {
  await perform({ type: "consequence", kid, kind: "complication", text: await drawn("tableComplicate0") }, { once });
}

export function drawChore(): Promise<string> {
  return drawn("tableChores00000");
}

export async function doChore({ kid }: { kid: string }): Promise<void> {
  await perform({ type: "chore", kid, text: await drawChore() });
}

/** Asks which clock, when there are several. */
export function threaten(form: Form, { kid, amount, once }: { kid: string; amount: number; once: string }): DialogSpec {
  const clock = form.pick("cards", "clock", clockOptions(form.state), "");
  const command: Command = { type: "consequence", kid, kind: "clock", clock, amount: form.number("by", amount) };
  return { ...specFor(kid, command, t("IDLE.Do.tick")), once };
}

export function consequencePrompts(state: State, kid: string): Prompt[] {
  return (state.kids[kid]?.consequences ?? []).map((looming) => ({
    kind: "consequence",
    id: looming.id,
    title: titled(kid, consequenceName(looming)),
    buttons: [
      commandButton(state, t("IDLE.Do.accept"), { type: "takeConsequence", kid, consequence: looming.id }),
      button(t("IDLE.Do.resist"), { ui: "resist", about: { kid, consequence: looming.id } }, { icon: "die" }),
    ],
  }));
}
