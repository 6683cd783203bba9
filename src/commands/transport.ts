import { CHANNEL } from "../data/shared/package";

/** The line to the server, and through it to the other tabs. Documents and settings are written through Foundry. */
export interface Transport {
  /** To every other tab. */
  send(message: object): void;
  /** `senderId` is the user who really sent it, if the server says. Gives what to call to stop listening. */
  onMessage(listener: (message: unknown, senderId?: string) => void): () => void;
  isConnected(): boolean;
  onDisconnect(listener: () => void): void;
  onReconnect(listener: () => void): void;
  /** The clock that all tabs share, in milliseconds. */
  serverTime(): number;
  /** Asks the server something. A line keeps its order, so all that was on its way arrives before the answer. */
  roundTrip(): Promise<unknown>;
}

/** The package's socket. It names a message's real sender, which `User#query` does not on Foundry 13. */
export const FOUNDRY_SOCKET: Transport = {
  send: (message) => void game.socket.emit(CHANNEL, message),
  onMessage(listener) {
    game.socket.on(CHANNEL, listener);
    return () => void game.socket.off(CHANNEL, listener);
  },
  isConnected: () => game.socket.connected,
  onDisconnect: (listener) => void game.socket.on("disconnect", listener),
  onReconnect: (listener) => void game.socket.on("connect", listener),
  serverTime: () => game.time.serverTime,
  roundTrip: () => game.time.sync(),
};
