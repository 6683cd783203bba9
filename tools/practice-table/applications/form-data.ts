import type { Data } from "../common/objects.ts";
import { isTag } from "./dom.ts";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function typed(control: Control): unknown {
  const { type, value, dataset } = control;
  if (control.localName.includes("-")) return value;
  if (isTag(control, "select") && control.multiple) return [...control.selectedOptions].map((option) => option.value);
  if (isTag(control, "input") && type === "checkbox") {
    if (!control.hasAttribute("value") || dataset.dtype === "Boolean") return control.checked;
    if (!control.checked) return null;
  }
  if (dataset.dtype === "Boolean") return value === "true";
  const numeric = dataset.dtype ? dataset.dtype === "Number" : type === "number" || type === "range";
  return numeric ? (value === "" ? null : Number(value)) : value;
}

/** Every named, enabled control as `object`, with flat keys. A repeated name gives an array; a blank number, null. */
export class FormDataExtended {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    const controls = form.querySelectorAll<Control>("[name]:enabled:not(button, fieldset, [readonly])");
    for (const name of new Set([...controls].map((control) => control.name))) {
      const named = [...controls].filter((control) => control.name === name);
      const values = named.filter((control) => !control.matches("[type=radio]:not(:checked)")).map(typed);
      this.object[name] = values.length > 1 ? values : (values[0] ?? null);
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.object[String(image.dataset.edit)] = image.getAttribute("src");
    }
  }

  has(name: string): boolean {
    return name in this.object;
  }

  get(name: string): unknown {
    return this.object[name] ?? null;
  }
}
