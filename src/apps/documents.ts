import { KidModel } from "../data/kid";
import { characterAt } from "../data/lookup";
import { MODELS } from "../data/models";
import { refusesNewer } from "../data/stored";
import { defaultImage, SYSTEM } from "../data/system";
import { perform } from "../play/perform";
import { capacity } from "../rules/kid/kid";
import { clamp } from "../rules/limits";
import { following, type Likeness, setUpToken } from "./actor/tokens";
import { runErrand } from "./errands";

// Other ways into the world than our own windows, each turned toward the rules.

/** In an update's options: each actor's likeness before it, by id. */
const WAS = "idleHoursWas";

/** A later release's file may not pass our models at all, and core would then blame some field. */
function isNewerFile(json: string): boolean {
  return refusesNewer(JSON.parse(json)?.system);
}

export class TemplateItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    return data && data.type in MODELS.Item ? { img: defaultImage(data.type) } : super.getDefaultArtwork(data);
  }

  override async importFromJSON(json: string): Promise<this> {
    return isNewerFile(json) ? this : super.importFromJSON(json);
  }
}

export class CharacterActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  /** Core also asks with no data, and for a module's types. */
  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    if (!data || !(data.type in MODELS.Actor)) return super.getDefaultArtwork(data);
    const img = defaultImage(data.type);
    return { img, texture: { src: img } };
  }

  override async importFromJSON(json: string): Promise<this> {
    return isNewerFile(json) ? this : super.importFromJSON(json);
  }

  protected override _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (this.type in MODELS.Actor) setUpToken(this);
    return super._preCreate(data, options, user);
  }

  protected override _preUpdate(
    changes: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (!this.isToken && (changes.name || changes.img)) {
      const was: Likeness = { name: this.name, img: this.img };
      const prototypeToken = following(this.prototypeToken, was, changes);
      foundry.utils.mergeObject(changes, { prototypeToken }, { overwrite: false });
      foundry.utils.setProperty(options, `${WAS}.${this.id}`, was);
    }
    return super._preUpdate(changes, options, user);
  }

  protected override _onUpdate(
    changes: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changes, options, userId);
    const was: Likeness | undefined = Reflect.get(options, WAS)?.[this.id ?? ""];
    if (!was || userId !== game.user.id) return;
    for (const token of this.getDependentTokens()) {
      if (token.isOwner) void token.update(following(token, was, changes));
    }
  }

  /** Typing in a token's bar is a correction, like a click on the sheet's track. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta: boolean = false,
    isBar: boolean = true,
  ): Promise<this | undefined> {
    const character = characterAt(this.uuid);
    if (attribute !== "left" || !character) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const left = clamp(isDelta ? character.left.value + value : value, 0, character.left.max);
    const by = left - character.left.value;
    // A kid's bar shows the Hours that are not marked.
    const set =
      character instanceof KidModel
        ? { track: "idle", ...(isDelta ? { by: -by } : { value: capacity(character.state) - left }) }
        : { track: "left", ...(isDelta ? { by } : { value: left }) };
    await perform({ type: "correct", actor: this.uuid, ...set });
    return this;
  }
}

export class CharacterToken extends TokenDocument {
  /** Core lets only a stored number be typed into, and what is left is derived. */
  override getBarAttribute(
    ...given: Parameters<TokenDocument["getBarAttribute"]>
  ): ReturnType<TokenDocument["getBarAttribute"]> {
    const bar = super.getBarAttribute(...given);
    return bar?.attribute === "left" ? { ...bar, editable: true } : bar;
  }
}

/** No sheet shows embedded items, so one that a macro gives an actor is treated as dropped on them. */
export function takeInstead(item: Item.Implementation): boolean {
  if (item.parent) void runErrand({ errand: "dropOnKid", about: { kid: item.parent.uuid, item } });
  return !item.parent;
}

/** Core's importer would overwrite a copy that has been played. */
export function loadInstead(adventure: Adventure.Implementation): boolean {
  if (adventure.pack !== `${SYSTEM}.adventures`) return true;
  void runErrand({ errand: "loadSample", about: { sample: adventure.id?.includes("City") ? "city" : "summer" } });
  return false;
}
