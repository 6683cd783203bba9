import { parseArgs } from "node:util";
import module from "../../module.json";
import { version } from "../../package.json";
import system from "../../system.json";
import { buildModule } from "../build/module.ts";
import { buildSystem } from "../build/system.ts";
import { KINDS, PACKAGES } from "../packages.ts";
import { DIST, DIST_MODULE, RELEASE } from "../paths.ts";
import { run } from "../problem.ts";
import { addressesFrom, checkVersions, writeRelease } from "../release/release.ts";
import { refuseSwallowed } from "./npm.ts";

await run(async () => {
  refuseSwallowed("base-url");
  const { values } = parseArgs({ options: { "base-url": { type: "string" }, tag: { type: "string" } } });
  const base = values["base-url"];
  checkVersions({
    "system.json": system.version,
    "module.json": module.version,
    "package.json": version,
    "the tag": values.tag,
  });
  const addresses = KINDS.map((kind) => (base === undefined ? undefined : addressesFrom(base, kind)));

  await buildSystem(DIST);
  await buildModule(DIST_MODULE);
  for (const [index, kind] of KINDS.entries()) {
    await writeRelease(kind === "system" ? DIST : DIST_MODULE, RELEASE, addresses[index], kind);
    console.log(`Wrote ${PACKAGES[kind].id}.zip and ${PACKAGES[kind].manifest} to ${RELEASE}`);
    if (addresses[index]) console.log(`Once they are uploaded, Foundry installs from ${addresses[index].manifest}`);
  }
  if (base === undefined)
    console.log(
      "With no --base-url the manifests have no addresses, so this release can only be installed from its zips.",
    );
});
