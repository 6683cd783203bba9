// What a control can do besides a command: open a dialog, or run a job. Each feature lists its own, so that shared
// code imports no feature.

import { type Builder, functionsByName } from "../../commands/builders";
import { installed } from "../../installed";
import { find } from "../../rules/core/state";

/** What each UI action must be told, by its name. Each feature adds to this by declaration merging. */
export interface UiActions {}

type NoMore = Record<string, never>;
/** A dialog or job that takes no `about` is told nothing. */
type Given<About> = About extends object ? About : NoMore;

export type AboutJobs<Jobs extends Record<string, Job<never>>> = {
  [Name in keyof Jobs]: Given<Parameters<Jobs[Name]>[0]>;
};
export type AboutDialogs<Dialogs extends Record<string, (form: never, about: never) => unknown>> = {
  [Name in keyof Dialogs]: Given<Parameters<Dialogs[Name]>[1]>;
};

/** `about` may be left out only when nothing in it is needed. */
export type UiAction = {
  [Name in keyof UiActions]: {} extends UiActions[Name]
    ? { ui: Name; about?: UiActions[Name] }
    : { ui: Name; about: UiActions[Name] };
}[keyof UiActions];

type ActionBuilders = { [Name in keyof UiActions]: Builder<UiActions[Name], UiAction> };

/** `Actions.resist({ kid })` is what a control carries to open that dialog. Go to the name's definition to find it. */
export const Actions = functionsByName<ActionBuilders>((ui, about) => ({ ui, ...(about && { about }) }));

/** `opener` is where the click was. */
export type Job<About> = (about: About, opener?: Element) => unknown;

export async function runUiAction({ ui: name, about = {} }: UiAction, opener?: Element): Promise<void> {
  // `UiAction` has matched the name with what that job must be told.
  const job = find(installed().uiActions, name) as Job<object> | undefined;
  if (!job) throw new Error(`There is no window named "${name}"`);
  await job(about, opener);
}
