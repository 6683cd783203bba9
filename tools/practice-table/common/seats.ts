import { ROLES } from "./protocol.ts";

/** Each seat's User record, made when the seat is first taken. Ids sort in seat order, so `gm` is the active GM while connected. */
export const SEATS = {
  gm: { _id: "Gamemaster000001", name: "Gamemaster", role: ROLES.GAMEMASTER, color: "#b4532a" },
  gm2: { _id: "Gamemaster000002", name: "Second GM", role: ROLES.GAMEMASTER, color: "#8a6d1d" },
  assistant: { _id: "Gamemaster000003", name: "Assistant GM", role: ROLES.ASSISTANT, color: "#a23b5a" },
  player1: { _id: "Player0000000001", name: "Player 1", role: ROLES.PLAYER, color: "#2b7a78" },
  player2: { _id: "Player0000000002", name: "Player 2", role: ROLES.PLAYER, color: "#4a62b3" },
  player3: { _id: "Player0000000003", name: "Player 3", role: ROLES.PLAYER, color: "#93489c" },
  player4: { _id: "Player0000000004", name: "Player 4", role: ROLES.PLAYER, color: "#4d7c2a" },
} as const;

export type Seat = keyof typeof SEATS;

export const isSeat = (name: string): name is Seat => Object.hasOwn(SEATS, name);
