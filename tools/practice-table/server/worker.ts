// The server in a SharedWorker: one for each world, shared by every tab that has it open.
import type { Doubt } from "../common/doubts.ts";
import type { Session, WorldRecords, Write } from "../common/protocol.ts";
import { sanitise } from "../common/sanitise.ts";
import { SEATS, type Seat } from "../common/seats.ts";
import { messageOf } from "../common/text.ts";
import { TableServer } from "./server.ts";
import { Store } from "./store.ts";

export interface MeteredWrite {
  action: Write["action"];
  type: string;
  documents: number;
  bytes: number;
  userId: string;
}

/** What a tab can ask of the worker itself, beside the server's own protocol. */
export interface Controls {
  /** The tab holds `lock` for as long as it lives. */
  join(seat: Seat, lock: string, doubts: Doubt[]): void;
  leave(): void;
  /** Adds a seat's user without seating them, or changes their role. */
  manageUser(seat: Seat, role?: number): Promise<void>;
  read(setting: string): unknown;
  exportWorld(): WorldRecords;
  /** Replaces the world, and has every tab that had joined it reload. */
  importWorld(records: WorldRecords): Promise<void>;
  /** The writes made since the last call. Counting starts with the first call. */
  takeWrites(): MeteredWrite[];
}

const store = Store.open(self.name);
const tabs = new Map<MessagePort, Session>();
let meter: MeteredWrite[] | undefined;
let running = start();

/** Foundry gives a new user's world this scene, already active (#7908, #11913). */
const NEW_WORLD = { Scene: [{ _id: "NUEDEFAULTSCENE0", name: "Welcome", active: true }] };

async function savedWorld(): Promise<WorldRecords> {
  const records = await (await store).load();
  if (Object.keys(records).length > 0) return records;
  await (await store).replace(NEW_WORLD);
  return NEW_WORLD;
}

async function start(): Promise<TableServer> {
  const [packages, packs] = await Promise.all(
    ["/packages.json", "/packs.json"].map(async (path) => (await fetch(path)).json()),
  );
  return new TableServer({
    ...packages,
    packs,
    sanitise,
    records: await savedWorld(),
    async save(changes, { action, type, data }, userId): Promise<void> {
      await (await store).save(changes);
      meter?.push({ action, type, userId, documents: data.length, bytes: new Blob([JSON.stringify(data)]).size });
    },
  });
}

function controls(port: MessagePort, server: TableServer): Controls {
  return {
    join(seat, lock, doubts): void {
      const session = server.join(SEATS[seat], (notice) => port.postMessage(notice), doubts);
      tabs.set(port, session);
      void navigator.locks.request(lock, () => {
        tabs.delete(port);
        session.leave();
      });
    },
    leave: () => tabs.get(port)?.leave(),
    manageUser: (seat, role) => server.manageUser(SEATS[seat], role),
    read: (setting) => server.records.Setting?.find((record) => record.key === setting)?.value,
    exportWorld: () => server.records,
    async importWorld(records): Promise<void> {
      const joined = [...tabs.keys()];
      tabs.clear();
      running = server
        .settled()
        .then(async () => (await store).replace(records))
        .then(start);
      await running;
      for (const tab of joined) tab.postMessage({ reload: true });
    },
    takeWrites(): MeteredWrite[] {
      const writes = meter ?? [];
      meter = [];
      return writes;
    },
  };
}

async function answer(port: MessagePort, event: MessageEvent<string | [keyof Controls, ...unknown[]]>): Promise<void> {
  if (typeof event.data === "string") return tabs.get(port)?.receive(event.data);
  const [name, ...args] = event.data;
  try {
    const value: unknown = await Reflect.apply(controls(port, await running)[name], undefined, args);
    event.ports[0]?.postMessage({ value });
  } catch (error) {
    event.ports[0]?.postMessage({ error: messageOf(error) });
  }
}

self.addEventListener("connect", (event) => {
  const port = event instanceof MessageEvent ? event.ports[0] : undefined;
  if (port) port.onmessage = (message): void => void answer(port, message);
});
