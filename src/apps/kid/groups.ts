import { nameOf } from "../../play/names";
import { senderOf } from "../../play/read";
import { t } from "../../play/words";
import type { Command } from "../../rules/commands";
import { decide } from "../../rules/decide";
import type { State } from "../../rules/state";
import { type Button, button, commandButton } from "../kit/buttons";

export function joinButtons(kid: string, leader: string): Button[] {
  const who = nameOf(kid);
  return [
    button(t("IDLE.Do.rollFor", { who }), { errand: "action", about: { kid, leader } }, { look: "primary" }),
    button(t("IDLE.Do.sitOut", { who }), { request: { type: "sitOut", kid, leader } }),
  ];
}

export function closeButtons(state: State, leader: string): Button[] {
  const command: Command = { type: "closeGroup", kid: leader };
  return decide(state, command, { sender: senderOf() }).ok
    ? [commandButton(state, t("IDLE.Command.closeGroup"), command)]
    : [];
}
