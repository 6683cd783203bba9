import { defaultImage, SYSTEM } from "../data/system";
import { perform } from "../play/perform";
import { capacity } from "../rules/kid/kid";
import { clamp } from "../rules/limits";
import { characterAt } from "../data/lookup";
import { KidModel } from "../data/kid";
import { runErrand } from "./errands";

// Other ways into the world than our own windows, each turned toward the rules.

export class CharacterActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork({ type }: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = defaultImage(type);
    return { img, texture: { src: img } };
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
    const set =
      character instanceof KidModel
        ? { track: "idle", value: capacity(character.state) - left }
        : { track: "left", value: left };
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
