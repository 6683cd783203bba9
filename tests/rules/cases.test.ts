import { resolve } from "node:path";
import type * as v from "valibot";
import { describe, expect, it } from "vitest";
import { CASE_OPTIONS, DAY_CASE, KID_CASE, playDay, playKid, readCases } from "./support/worked-cases";

// npm moves to the project's root, and keeps in INIT_CWD the folder that CASES was typed in.
const { CASES, INIT_CWD = "" } = process.env;
const folder = CASES ? resolve(INIT_CWD, CASES) : resolve(import.meta.dirname, "../cases");

const options = Object.entries(CASE_OPTIONS).map(([name, value]) => `${name} ${value}`);
process.stdout.write(`The cases are played with ${options.join(", ")}.\n`);

function worked<Case extends { name: string; expect: Record<string, unknown> }>(
  file: string,
  shape: v.GenericSchema<unknown, Case>,
  play: (each: Case) => Record<string, unknown>,
) {
  describe(file, () => {
    for (const [index, each] of readCases(resolve(folder, file), shape).entries()) {
      it(`${index + 1}: ${each.name}`, () => {
        const result = play(each);
        const compared = Object.keys(each.expect).map((field) => [field, result[field]]);
        expect(Object.fromEntries(compared)).toEqual(each.expect);
      });
    }
  });
}

worked("day.json", DAY_CASE, playDay);
worked("kid.json", KID_CASE, playKid);
