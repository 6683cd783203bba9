import { sanitise } from "../common/sanitise.ts";
import { escapeHTML, messageOf } from "../common/text.ts";
import { game, host, type Host } from "./state.ts";

interface Options {
  localize?: boolean;
  format?: Record<string, unknown>;
  escape?: boolean;
  permanent?: boolean;
  console?: boolean;
  progress?: boolean;
}

interface Notification {
  update(progress: Options & { message?: string }): void;
}

/** No bar of progress is drawn: each new message of one is a notice of its own. */
function notifier(level: Parameters<Host["notify"]>[0]): (message: unknown, options?: Options) => Notification {
  const show = (message: unknown, options: Options): void => {
    let html = messageOf(message);
    if (options.format) {
      const values = Object.entries(options.format).map(([key, value]) => [
        key,
        options.escape === false ? value : escapeHTML(value),
      ]);
      html = game.i18n.format(html, Object.fromEntries(values));
    } else if (options.localize) html = game.i18n.localize(html);
    host.notify(level, sanitise(html), Boolean(options.permanent && !options.progress));
    if (options.console === false) return;
    if (level === "error") console.error(html);
    else if (level === "warning") console.warn(html);
  };
  return (first, options = {}) => {
    show(first, options);
    return {
      update({ message, ...next }): void {
        if (message) show(message, next);
      },
    };
  };
}

/** As in Foundry, a message is HTML, and warnings and errors also reach the console. */
export const notifications = {
  info: notifier("info"),
  success: notifier("success"),
  warn: notifier("warning"),
  error: notifier("error"),
};
