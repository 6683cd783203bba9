import { RULEBOOK } from "../../../src/rules/idle-hours.ts";
import { quoteOf } from "../../../src/rules/core/events";
import { CHANNEL, type Tab, type Table } from "./table.ts";

/** A request as a client's own checks would never let it out. By default it agrees to the price that a GM would see. */
export function orderFor(gm: Tab, command, more = {}) {
  const quote = quoteOf(RULEBOOK, gm.system.preview(command).events ?? []);
  return { id: gm.foundry.utils.randomID(), command, dice: [], rolls: [], mode: "public", quote, once: "", ...more };
}

/** Puts an order straight on the socket, and gives the code of each reply. */
export async function emit(table: Table, tab: Tab, order, envelope = {}) {
  const codes: string[] = [];
  const hear = ({ id, reply }) => reply && id === order?.id && codes.push(reply.refusal?.code ?? "ok");
  tab.game.socket.on(CHANNEL, hear);
  tab.game.socket.emit(CHANNEL, { request: order, sentAt: table.clock.now, again: 0, ...envelope });
  await table.clock.pass(10);
  tab.game.socket.off(CHANNEL, hear);
  return codes;
}

/** A throw and its Roll, as they go into an order. */
export async function thrown(tab: Tab, faces: number[], formula = `${faces.length}d6kh`) {
  tab.load(...faces);
  const roll = await new tab.Roll(formula).evaluate();
  return { dice: [{ count: faces.length, sides: 6, keep: "best", faces }], rolls: [JSON.stringify(roll)] };
}

/** A connection that can hold back what its tab sends, and let it all go later. */
export function gate() {
  const held: (() => void)[] = [];
  const state = { holds: (_message: string) => false };
  return {
    wire: (message: string, deliver: () => void, direction: string) =>
      direction === "toServer" && (held.length > 0 || state.holds(message)) ? void held.push(deliver) : deliver(),
    shut: (from = "") => void (state.holds = (message) => message.includes(from)),
    open: () => {
      state.holds = () => false;
      for (const deliver of held.splice(0)) deliver();
    },
  };
}
