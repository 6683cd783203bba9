// The install check tries, in the GM's own Foundry, each behaviour that we rely on. A check is a function of a `Trial`, to
// which it reports what it finds, and through which it makes scratch documents that are deleted afterwards.
import { pause } from "../../commands/waiting";
import { PACKAGE } from "../../data/shared/package";
import { withSortedKeys } from "../../data/shared/paths";
import { t } from "../../i18n/translate";
import { discard, type Scratch, scratchData } from "./leftovers";

export type Check = (trial: Trial) => void | Promise<void>;

interface Holder {
  get(id: string): Scratch | undefined;
}

/** `own` is the new document's id and its mark, to be spread into its data. */
type Creation<Made> = (own: { _id: string }, options: { keepId: true }) => Promise<Made | undefined>;

const PATIENCE_MS = 60_000;
const EFFECT_MS = 5000;
const POLL_MS = 25;

/** One run of one check: what it found wrong, and what it must put away afterwards. */
export class Trial {
  /** Whatever the check made is removed even if it throws or never ends. */
  static async run(check: Check): Promise<{ faults: string[]; notes: string[]; skipped: string }> {
    const trial = new Trial();
    await trial.#guard(() => check(trial));
    trial.#over = true;
    for (const step of trial.#tidying.toReversed()) await trial.#guard(step);
    return { faults: trial.#faults, notes: trial.#notes, skipped: trial.#skipped };
  }

  /** For scratch documents, which others may see for a moment. */
  readonly name = t("IDLE.Check.scratch");
  readonly #faults: string[] = [];
  readonly #notes: string[] = [];
  readonly #tidying: (() => unknown)[] = [];
  #over = false;
  #skipped = "";

  /** The check cannot be made in this world just now. */
  skip(why: string): void {
    this.#skipped = why;
  }

  /** `what` is a name from the code or from Foundry's API, since the report is for a maintainer. */
  expect(what: string, found: unknown, wanted: unknown = true): void {
    const got = JSON.stringify(found, withSortedKeys);
    const expected = JSON.stringify(wanted, withSortedKeys);
    if (got !== expected) this.#faults.push(t("IDLE.Check.differs", { what, expected, got }));
  }

  /** For what a maintainer wants to know of Foundry, where no answer is wrong. */
  note(what: string, found: unknown): void {
    this.#notes.push(t("IDLE.Check.noted", { what, found: JSON.stringify(found) }));
  }

  /** For an effect of an event, which gives no promise to wait on. */
  async expectSoon(what: string, read: () => unknown, wanted: string | boolean = true): Promise<void> {
    const end = Date.now() + EFFECT_MS;
    while (read() !== wanted && Date.now() < end) await pause(POLL_MS);
    this.expect(what, read(), wanted);
  }

  /** The element must be there, with every text translated and filled in. */
  expectDrawn(what: string, element: Element | null | undefined): void {
    const text = element?.textContent.trim() ?? "";
    this.expect(what, text !== "");
    this.expect(what, text.match(/(IDLE|TYPES)\.[\w.]+|\[object \w+\]/g), null);
  }

  /** Steps run last first. One that comes after the trial has been given up runs at once. */
  afterwards(step: () => unknown): void {
    if (this.#over) void this.#guard(step);
    else this.#tidying.push(step);
  }

  /** Creates a document under a new id, as our commands do, and deletes it afterwards. */
  async make<Made extends Scratch>(collection: Holder, create: Creation<Made>): Promise<Made> {
    const made = await this.tryToMake(collection, create);
    if (!made) throw new Error(t("IDLE.Check.notCreated"));
    return made;
  }

  /** The same, for a creation that may be cancelled. */
  async tryToMake<Made extends Scratch>(collection: Holder, create: Creation<Made>): Promise<Made | undefined> {
    const id = foundry.utils.randomID();
    let made: Made | undefined;
    try {
      made = await create(scratchData(id), { keepId: true });
      if (made) this.expect("keepId", made.id === id);
      return made;
    } finally {
      // A creation can throw after its document has been saved.
      this.removeAfterwards(collection, made?.id ?? id);
    }
  }

  removeAfterwards(collection: Holder, id: string): void {
    this.afterwards(async () => {
      const document = collection.get(id);
      if (document) await discard(document);
      if (collection.get(id)) throw new Error(t("IDLE.Check.leftBehind", { name: this.name, id }));
    });
  }

  async #guard(job: () => unknown): Promise<void> {
    const timeUp = pause(PATIENCE_MS).then(() => Promise.reject(new Error(t("IDLE.Check.timeUp"))));
    try {
      await Promise.race([timeUp, Promise.resolve().then(job)]);
    } catch (error) {
      console.warn(`${PACKAGE} | A check of the install threw`, error);
      this.#faults.push(error instanceof Error ? error.message : String(error));
    }
  }
}
