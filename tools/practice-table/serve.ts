import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { createServer, type Server } from "node:http";
import sirv from "sirv";

export interface ServeOptions {
  /** The folder that `buildTable` wrote. */
  table: string;
  /** The built system, served unchanged. */
  system: string;
  /** 0 takes any free port. */
  port: number;
}

/** Serves the practice table on 127.0.0.1. Rejects if the port cannot be had. */
export async function serveTable({ table, system, port }: ServeOptions): Promise<Server> {
  // `dev` reads the disk on each request, so a rebuild needs no restart.
  const tableFiles = sirv(table, { dev: true, etag: true });
  const systemFiles = sirv(system, { dev: true, etag: true, extensions: [] });
  const SYSTEM_PATH = `/systems/${JSON.parse(await readFile(join(system, "system.json"), "utf8")).id}`;
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${SYSTEM_PATH}/`)) return tableFiles(request, response);
    request.url = request.url.slice(SYSTEM_PATH.length);
    systemFiles(request, response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return server;
}
