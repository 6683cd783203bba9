import { SYSTEM } from "../data/system";

// By most accounts Foundry tells a socket's listener who sent each message, but by one it does not. Where it does not,
// a sender proves who they are by writing the order on their own User, which no other player can write.

const inFlight = new Set<string>();

export async function sign(order: object): Promise<void> {
  inFlight.add(JSON.stringify(order));
  await game.user.setFlag(SYSTEM, "signed", [...inFlight]);
}

/** The next signature leaves it out. */
export function forget(order: object): void {
  inFlight.delete(JSON.stringify(order));
}

export function hasSigned(user: User.Implementation, order: object): boolean {
  const signed: unknown = user.getFlag(SYSTEM, "signed");
  return Array.isArray(signed) && signed.includes(JSON.stringify(order));
}
