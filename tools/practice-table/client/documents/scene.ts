// Scenes and their tokens, as records only: the table has no canvas.
import { applyDelta } from "../../common/delta.ts";
import { asData, getProperty, type Data } from "../../common/objects.ts";
import { OWNERSHIP } from "../../common/protocol.ts";
import type { Collection } from "../collection.ts";
import type { Schema } from "../data-model.ts";
import { image, listedFields, number, optionalText, recordFields, text } from "../document-fields.ts";
import { BaseDocument, closeWindows } from "../document.ts";
import { EmbeddedCollection, EmbeddedField } from "../embedded.ts";
import { ArrayField, BooleanField, NumberField, ObjectField, SchemaField, StringField } from "../fields.ts";
import { documentClass, game } from "../state.ts";
import type { Actor } from "./actor.ts";
import type { User } from "./user.ts";

/** What a placed token and an actor's prototype token have in common. */
export function tokenFields(): Schema {
  const bar = (key: string): SchemaField =>
    new SchemaField({
      attribute: new StringField({ nullable: true, initial: () => getProperty(game.system, key) ?? null }),
    });
  return {
    name: text(),
    actorLink: new BooleanField(),
    disposition: number(-1),
    displayName: number(0),
    displayBars: number(0),
    texture: new SchemaField({ src: optionalText() }),
    sight: new SchemaField({ enabled: new BooleanField() }),
    bar1: bar("primaryTokenAttribute"),
    bar2: bar("secondaryTokenAttribute"),
  };
}

/** Each unlinked token's own actor, alone in a collection, from when it is first asked for. */
const ownActors = new WeakMap<TokenDocument, EmbeddedCollection>();

function syncActor(token: TokenDocument, actors: EmbeddedCollection): EmbeddedCollection {
  const base = token.actorLink ? null : token.baseActor;
  if (!base) actors.forEach(closeWindows);
  const Actor = documentClass("Actor");
  return actors.sync(
    base ? [Actor.cleanData(Actor.migrateDataSafe(applyDelta(base._source, asData(token._source.delta))))] : [],
  );
}

export class TokenDocument extends BaseDocument {
  static override documentName = "Token";
  declare actorId: string | null;
  declare actorLink: boolean;

  static override defineSchema(): Schema {
    const place = { x: number(0), y: number(0), hidden: new BooleanField() };
    return { ...recordFields(), ...tokenFields(), ...place, actorId: optionalText(), delta: new ObjectField() };
  }

  get baseActor(): Actor | null {
    return game.actors.get(this.actorId ?? "") ?? null;
  }

  get actor(): BaseDocument | null {
    return (this.actorLink ? this.baseActor : this.getEmbeddedCollection("Actor").contents[0]) ?? null;
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  override getEmbeddedCollection(type: string): EmbeddedCollection {
    if (type !== "Actor") return super.getEmbeddedCollection(type);
    const known = ownActors.get(this);
    const actors = known ?? new EmbeddedCollection("Actor", this);
    ownActors.set(this, actors);
    return known ?? syncActor(this, actors);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if ("delta" in changes) ownActors.get(this)?.forEach((actor) => actor.render());
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    ownActors.get(this)?.forEach(closeWindows);
  }

  protected override _initialize(): void {
    super._initialize();
    const actors = ownActors.get(this);
    if (actors) syncActor(this, actors);
  }

  override getUserLevel(user: User): number {
    return this.baseActor?.getUserLevel(user) ?? OWNERSHIP.NONE;
  }

  /** A bar can be typed into only when its value is in the schema, which a derived one is not. */
  getBarAttribute(bar: string, { alternative = "" } = {}): Data | null {
    const attribute = alternative || String(getProperty(this, `${bar}.attribute`));
    const { value, max } = asData(getProperty(this.actor?.system, attribute));
    const editable = getProperty(this.actor?._source.system, `${attribute}.value`) !== undefined;
    return max === undefined ? null : { type: "bar", attribute, value, max, editable };
  }
}

export class Scene extends BaseDocument {
  static override documentName = "Scene";
  declare tokens: Collection<TokenDocument>;

  static override defineSchema(): Schema {
    const size = { width: number(4000), height: number(3000) };
    const picture = (): Schema => ({ background: new SchemaField({ src: image() }) });
    const level = new SchemaField({ _id: text(), name: text(), ...picture() });
    // On 14 the picture belongs to a level, and one given to the scene itself is dropped without a word.
    const shown = game.release.generation >= 14 ? { levels: new ArrayField(level), initialLevel: text() } : picture();
    const environment = new SchemaField({
      darknessLevel: new NumberField({ min: 0, max: 1, initial: 0 }),
      darknessLock: new BooleanField(),
    });
    return {
      ...listedFields(),
      ...size,
      ...shown,
      environment,
      active: new BooleanField(),
      tokens: new EmbeddedField("Token"),
    };
  }

  /** Only one scene is active. */
  async activate(): Promise<this> {
    await Scene.updateDocuments(game.scenes.map(({ id }) => ({ _id: id, active: id === this.id })));
    return this;
  }

  /** A locked darkness stays as it is, unless the same update speaks of the lock (#10194). */
  override _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    const environment = asData(changes.environment);
    if (getProperty(this, "environment.darknessLock") && !("darknessLock" in environment))
      delete environment.darknessLevel;
    return super._preUpdate(changes, options, user);
  }
}
