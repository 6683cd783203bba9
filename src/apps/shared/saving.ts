import { type ContentDocument, savedAt, saveTo } from "../../data/shared/storage";
import { t, warn } from "../../i18n/translate";
import { headline } from "../../i18n/wording";
import { LIMITS } from "../../rules/core/limits";
import { answerOf, doubtAbout, type Input, inputOf, outOfRange, readNumber } from "./inputs";

/** A browser's own number field throws away "−2" and "1,000", so ours are text, and we read them. */
export function takeTypedNumbers(part: HTMLElement): void {
  for (const input of part.querySelectorAll<HTMLInputElement>("input[type=number]")) {
    Object.assign(input, { type: "text", inputMode: "numeric", autocomplete: "off" });
  }
}

function limitOf(input: Input): number {
  return Number(input.dataset.most ?? (input.matches("textarea") ? LIMITS.text : LIMITS.line));
}

function faultInLines(field: string, typed: string): string | undefined {
  const lines = typed.split("\n").filter((line) => line.trim());
  if (lines.length > LIMITS.list) return headline(field, t("IDLE.Refusal.listFull", { most: LIMITS.list }));
  const long = lines.findIndex((line) => line.trim().length > LIMITS.line);
  return long < 0 ? undefined : t("IDLE.Notice.lineTooLong", { field, line: long + 1, most: LIMITS.line });
}

function faultIn(input: Input): string | undefined {
  const field = input.labels?.[0]?.textContent.trim() ?? input.ariaLabel ?? "";
  const numeric = input.inputMode === "numeric";
  if ((numeric || input.name === "name") && !input.value.trim()) return t("IDLE.Refusal.blank", { field });
  if (numeric) {
    const least = Number(input.getAttribute("min"));
    const most = Number(input.getAttribute("max"));
    return doubtAbout(input.value) ?? outOfRange(field, readNumber(input.value), least, most);
  }
  if ("lines" in input.dataset) return faultInLines(field, input.value);
  const most = limitOf(input);
  return input.value.trim().length > most ? t("IDLE.Refusal.tooLong", { field, most }) : undefined;
}

/**
 * Saves the one field that changed, so that no stale field overwrites another user's edit. A bad value stays in its
 * field, with a word on what is wrong.
 */
export async function saveField(document: Actor.Implementation | ContentDocument, event: Event): Promise<void> {
  const input = inputOf(event);
  // An editor's own menus have fields too.
  if (!input?.name || input.closest("prose-mirror")) return;
  // Someone else may have removed the row that it is in.
  const isGone = input.name.includes(".") && savedAt(document, input.name) === undefined;
  const fault = isGone ? t("IDLE.Refusal.gone") : faultIn(input);
  input.ariaInvalid = fault ? "true" : null;
  if (fault) return warn(fault);
  input.dataset.sent = input.value;
  await saveTo(document, { [input.name]: input.inputMode === "numeric" ? readNumber(input.value) : answerOf(input) });
}

/** Core submits the whole form when the picture changes, or on Enter. Every other field has saved itself. */
export function onlyPicture(submitted: object): { img?: unknown } {
  return "img" in submitted ? { img: submitted.img } : {};
}
