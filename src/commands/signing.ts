import { PACKAGE } from "../data/shared/package";

// By most accounts Foundry tells a socket's listener who sent each message, but by one it does not. Where it does not,
// a sender proves who they are by writing the request on their own User, which no other player can write.

const inFlight = new Set<string>();

export async function sign(request: object): Promise<void> {
  inFlight.add(JSON.stringify(request));
  await game.user.setFlag(PACKAGE, "signed", [...inFlight]);
}

/** The next signature leaves it out. */
export function forgetSignature(request: object): void {
  inFlight.delete(JSON.stringify(request));
}

export function hasSigned(user: User.Implementation, request: object): boolean {
  const signed: unknown = user.getFlag(PACKAGE, "signed");
  return Array.isArray(signed) && signed.includes(JSON.stringify(request));
}
