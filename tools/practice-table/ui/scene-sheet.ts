import { el } from "../applications/dom.ts";
import { inputs } from "../applications/inputs.ts";
import { DocumentSheetV2 } from "../applications/sheets.ts";
import { getProperty, type Data } from "../common/objects.ts";

/** The few of core's fields that the table keeps, under core's names, by which packages place fields of their own. */
export class SceneConfig extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    window: { contentClasses: ["table-form"] },
    position: { width: 520 },
    form: { closeOnSubmit: true },
  };

  override async _renderHTML(): Promise<Node[]> {
    const group = (label: string, name: string, create: (config: Data) => HTMLElement): HTMLElement =>
      inputs.createFormGroup({
        label,
        rootId: this.id,
        input: create({ name, value: getProperty(this.document, name) }),
      });
    return [
      group("Name", "name", inputs.createTextInput),
      group("Darkness level", "environment.darknessLevel", inputs.createNumberInput),
      group("Lock the darkness level", "environment.darknessLock", inputs.createCheckboxInput),
      el("footer", { class: "form-footer" }, el("button", { type: "submit" }, "Save")),
    ];
  }
}
