import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import sirv from "sirv";
import { manifestIn, type Folders } from "./folders.ts";

export interface ServeOptions extends Folders {
  /** The folder that `buildTable` wrote for these packages. */
  table: string;
  /** 0 takes any free port. */
  port: number;
}

/** Stands for each of Foundry's own icons, which are not here. */
const ICON = `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64" viewBox="0 0 8 8">
  <rect width="8" height="8" rx="1" fill="#8b8474"/><circle cx="4" cy="4" r="2" fill="#e6e1d6"/></svg>`;

function router({ table, system, modules = [] }: ServeOptions): RequestListener {
  // `dev` reads the disk on each request, so a rebuild needs no restart.
  const tableFiles = sirv(table, { dev: true, etag: true });
  const mount = (folder: string, kind: "system" | "module"): { root: string; files: RequestListener } => ({
    root: `/${kind}s/${manifestIn(folder, kind).id}/`,
    files: sirv(folder, { dev: true, etag: true, extensions: [] }),
  });
  const mounts = [mount(system, "system"), ...modules.map((folder) => mount(folder, "module"))];
  return (request, response) => {
    const { url = "" } = request;
    if (url.startsWith("/icons/")) return void response.writeHead(200, { "Content-Type": "image/svg+xml" }).end(ICON);
    const owner = mounts.find(({ root }) => url.startsWith(root));
    if (owner) request.url = url.slice(owner.root.length - 1);
    (owner?.files ?? tableFiles)(request, response);
  };
}

/** Serves the practice table on 127.0.0.1, and each package unchanged. Rejects if the port cannot be had. */
export async function serveTable(options: ServeOptions): Promise<Server> {
  const server = createServer();
  await once(server.listen(options.port, "127.0.0.1"), "listening");
  try {
    return server.on("request", router(options));
  } catch (error) {
    server.close();
    throw error;
  }
}
