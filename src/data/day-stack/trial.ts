/** The `source` of an adventure that the install check plays. It is no part of the table's own game. */
export const TRIAL_SOURCE = "installCheck";
