import { offerToKid } from "../apps/kid/drops";
import { bringUpToDate, upToDate } from "../data/migrations/incoming";
import { defaultImage } from "../data/shared/package";
import { installed } from "../installed";

export class IdleItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  /** Core also asks with no data, and for a module's types. */
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    return data && data.type in installed().models.Item
      ? { img: defaultImage(data.type) }
      : super.getDefaultArtwork(data);
  }

  override async importFromJSON(json: string): Promise<this> {
    const current = await upToDate(json);
    return current ? super.importFromJSON(current) : this;
  }

  /** A kid does not hold a playbook or a Maturity as an item, so one that a macro gives them is treated as dropped. */
  protected override _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (this.parent && (this.type === "playbook" || this.type === "maturity")) {
      void offerToKid(this.parent.uuid, this);
      return Promise.resolve(false);
    }
    bringUpToDate(this);
    return super._preCreate(data, options, user);
  }
}
