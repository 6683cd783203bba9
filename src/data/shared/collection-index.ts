// Answers "which of the world's actors are kids?" and the like without going through them all each time.
//
// It keeps only which documents passed each test, and never their data. Foundry's hooks note which documents have changed,
// and the next question tests those again. A test may look at a document's saved data, at that of its embedded documents,
// and at who owns it. It must not look at settings, other documents or prepared data, since no hook here tells of those.

export type DocumentTest<Document> = (document: Document) => boolean;

interface Indexed {
  id: string | null;
}

interface WorldCollection<Document> {
  size: number;
  contents: Document[];
  get(id: string): Document | undefined;
}

/** A document, or one that is embedded in it at any depth. */
interface Changed extends Indexed {
  documentName: string;
  parent: Changed | null;
}

interface Answer<Document> {
  passed: Map<string | null, Document>;
  /** How many of the noted changes it has taken account of. */
  changesSeen: number;
}

const MOST_CHANGES = 10_000;

export class CollectionIndex<Document extends Indexed> {
  readonly #kind: "Actor" | "JournalEntry";
  readonly #collection: () => WorldCollection<Document>;
  #answers = new WeakMap<DocumentTest<Document>, Answer<Document>>();
  #changedIds: string[] = [];
  /** The size of the collection when a hook last fired. */
  #size = 0;
  #isListening = false;

  /** Foundry makes its collections after `init`, so `collection` is asked for each time. */
  constructor(kind: "Actor" | "JournalEntry", collection: () => WorldCollection<Document>) {
    this.#kind = kind;
    this.#collection = collection;
  }

  /** In the collection's order. The answer is remembered under `test`, so give a named function. */
  where(test: DocumentTest<Document>): Document[] {
    if (!this.#isListening) this.#listen();
    // Another package's hook may ask about a new document before our own hook has heard of it.
    if (this.#collection().size !== this.#size) this.#forget();
    const known = this.#answers.get(test);
    const passed = known && this.#stillHolds(known, test) ? known.passed : this.#testAll(test);
    this.#answers.set(test, { passed, changesSeen: this.#changedIds.length });
    return [...passed.values()];
  }

  #testAll(test: DocumentTest<Document>): Answer<Document>["passed"] {
    const passed = this.#collection().contents.filter(test);
    return new Map(passed.map((document) => [document.id, document]));
  }

  #stillHolds({ passed, changesSeen }: Answer<Document>, test: DocumentTest<Document>): boolean {
    return this.#changedIds.slice(changesSeen).every((id) => {
      const document = this.#collection().get(id);
      return passed.get(id) === (document && test(document) ? document : undefined);
    });
  }

  #forget(): void {
    this.#answers = new WeakMap();
    this.#changedIds = [];
    this.#size = this.#collection().size;
  }

  #note(changed: Changed): void {
    if (changed.documentName !== this.#kind) {
      if (changed.parent) this.#note(changed.parent);
      return;
    }
    this.#changedIds.push(changed.id ?? "");
    this.#size = this.#collection().size;
    // The list must not grow for as long as the tab is open.
    if (this.#changedIds.length > MOST_CHANGES) this.#forget();
  }

  /** Until the first question there is no answer to go out of date. */
  #listen(): void {
    this.#isListening = true;
    const note = (changed: Changed): void => this.#note(changed);
    for (const kind of [this.#kind, "Item", "ActiveEffect"] as const) {
      Hooks.on(`create${kind}`, note);
      Hooks.on(`update${kind}`, note);
      Hooks.on(`delete${kind}`, note);
    }
    // Whether a player owns a document also depends on who the players are.
    for (const hook of ["createUser", "deleteUser", "userConnected"] as const) Hooks.on(hook, () => this.#forget());
    Hooks.on("updateUser", (_user, changes) => {
      if ("role" in changes) this.#forget();
    });
  }
}
