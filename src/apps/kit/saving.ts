import { warn } from "../../play/perform";
import { t } from "../../play/words";
import { answerOf, type Input, inputOf, outOfRange, readNumber } from "./inputs";

type Saveable = Actor.Implementation | Item.Implementation;

let saving: Promise<unknown> = Promise.resolve();

/**
 * Changes one value by its path, and writes nothing else, so that no stale field overwrites another user's edit.
 * Foundry replaces an array whole, so edits take turns and each starts from what the last one saved.
 */
export function edit(document: Saveable, path: string, change: (old: unknown) => unknown): Promise<unknown> {
  const { getProperty, setProperty } = foundry.utils;
  const save = (): Promise<unknown> => {
    const data = document.toObject();
    setProperty(data, path, change(getProperty(data, path)));
    const written = path.replace(/\.\d+(\..*)?$/, "");
    return document.update({ [written]: getProperty(data, written) });
  };
  return (saving = saving.then(save, save));
}

function faultIn(input: Input): string | undefined {
  const field = input.closest(".idle-field")?.querySelector(".idle-label")?.textContent ?? input.ariaLabel ?? "";
  const [least, most] = [Number(input.dataset.least ?? 0), Number(input.dataset.most ?? Infinity)];
  const numeric = input.inputMode === "numeric";
  if ((numeric || input.name === "name") && !input.value.trim()) return t("IDLE.Refusal.blank", { field });
  if (numeric) return outOfRange(field, readNumber(input.value), least, most);
  return input.value.trim().length > most ? t("IDLE.Refusal.tooLong", { field, most }) : undefined;
}

/** Saves the field that changed. A bad value stays in its field, with a word on what is wrong. */
export async function saveField(document: Saveable, event: Event): Promise<void> {
  const input = inputOf(event);
  if (!input?.name) return;
  const fault = faultIn(input);
  input.ariaInvalid = fault ? "true" : null;
  if (fault) return warn(fault);
  input.dataset.sent = input.value;
  const value = input.inputMode === "numeric" ? readNumber(input.value) : answerOf(input);
  await edit(document, input.name, () => value);
}

/** Core submits the whole form when the picture changes, or on Enter. Every other field has saved itself. */
export function onlyPicture(submitted: object): object {
  return "img" in submitted ? { img: submitted.img } : {};
}
