import type { Connection } from "../common/protocol.ts";
import { Hooks } from "./hooks.ts";
import { catchUp, connect } from "./link.ts";
import { documentConfig, game } from "./state.ts";

/** Takes an installed client, with the system's code loaded, from `init` to `ready`. */
export async function start(connection: Connection, drawInterface: () => Promise<void>): Promise<void> {
  const { records, packs, online, paused } = await connect(connection);
  const load = (name: string): void => records[name]?.forEach((record) => game.collections.get(name)?.load(record));

  // During `init`, settings can be read, but there are no users, documents, packs, time or translations yet.
  load("Setting");
  const withheld = Object.entries(game).filter(
    ([key, value]) => key === "time" || (value instanceof Map && !/^(collections|modules|tours)$/.test(key)),
  );
  for (const [key] of withheld) Reflect.set(game, key, undefined);
  Hooks.callAll("init");
  await game.i18n.initialize();
  Hooks.callAll("i18nInit");

  Object.assign(game, Object.fromEntries(withheld), { initialized: true, paused });
  for (const [key, name] of Object.entries({ actors: "Actor", items: "Item" })) {
    const Collection = documentConfig[name]?.collection;
    if (Collection) Reflect.set(game, key, game.collections.set(name, new Collection()).get(name));
  }
  game.time.initializeCalendar();
  for (const { metadata, index } of packs) game.packs.add(metadata, index);
  records.ChatMessage?.sort((a, b) => Number(a.timestamp) - Number(b.timestamp));
  for (const name of game.collections.keys()) if (name !== "Setting") load(name);
  for (const user of game.users) user.active = online.includes(String(user.id));
  const user = game.users.get(game.userId);
  if (!user) throw new Error(`This world has no user with the id ${game.userId}.`);
  game.user = user;
  game.documentsReady = true;
  for (const collection of game.collections.values()) for (const document of collection) document.reset();
  Hooks.callAll("setup");
  game.keybindings.initialize();

  await drawInterface();
  catchUp();
  game.ready = true;
  Hooks.callAll("ready");
}
