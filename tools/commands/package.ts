import { parseArgs } from "node:util";
import { version } from "../../package.json";
import { buildSystem } from "../build/system.ts";
import { readManifest } from "../manifest.ts";
import { DIST, RELEASE, ROOT } from "../paths.ts";
import { run } from "../problem.ts";
import { addressesFrom, checkVersions, writeRelease } from "../release/release.ts";
import { refuseSwallowed } from "./npm.ts";

await run(async () => {
  refuseSwallowed("base-url");
  const { values } = parseArgs({ options: { "base-url": { type: "string" }, tag: { type: "string" } } });
  checkVersions({ "system.json": readManifest(ROOT).version, "package.json": version, "the tag": values.tag });
  const addresses = values["base-url"] === undefined ? undefined : addressesFrom(values["base-url"]);

  await buildSystem(DIST);
  await writeRelease(DIST, RELEASE, addresses);
  console.log(`Wrote idle-hours.zip and system.json to ${RELEASE}`);
  console.log(
    addresses
      ? `Once they are uploaded, Foundry installs from ${addresses.manifest}`
      : "With no --base-url the manifest has no addresses, so this release can only be installed from its zip.",
  );
});
