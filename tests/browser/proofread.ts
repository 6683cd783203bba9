// `npm run proofread`. It fails on a text that is not yet translated, so it stands apart from the tests.
import { LANGUAGES } from "../../tools/lang/languages.ts";
import { testIn, WAYFARERS } from "./support/hosts.ts";
import { moduleSurfaces } from "./support/module-surfaces.ts";
import { faultsOn, surfaces } from "./support/surfaces.ts";
import { expect, test } from "./support/table.ts";
import { all, clipped, englishIn, raw } from "./support/wording.ts";

const asGuest = testIn(WAYFARERS.system);

for (const lang of LANGUAGES.filter((each) => each !== "en")) {
  const check = all(raw, clipped, englishIn(lang));

  test(`in ${lang}, the system shows no English, key or clipped text`, async ({ table }) => {
    test.slow();
    expect(await faultsOn(surfaces(table, { lang, typed: (text) => `«${text}»` }), check)).toEqual({});
  });

  asGuest(`in ${lang}, nor does the module`, async ({ table }) => {
    expect(await faultsOn(moduleSurfaces(table, lang), check)).toEqual({});
  });
}
