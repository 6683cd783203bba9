import { Commands } from "../../commands/builders";
import { isShowable } from "../../data/day-stack/people";
import { locationAt } from "../../data/place/model";
import { linkName } from "../../data/shared/lookup";
import { plainOf, richOf, withoutSecrets } from "../../data/shared/rich";
import { enrich } from "../../data/shared/user-markup";
import { isPublic, publicNames, titled } from "../../i18n/names";
import { t } from "../../i18n/translate";
import { rulebook } from "../../installed";
import { entryViewsOn, type Visit } from "../../play/chances";
import { rehearse } from "../../rules/core/decide";
import { eventsOf } from "../../rules/core/events";
import { LIMITS } from "../../rules/core/limits";
import type { Command } from "../../rules/core/rulebook";
import type { State } from "../../rules/core/state";
import { testName } from "../place/entries";
import { type CardHeader, headerOf } from "../shared/event-views";
import type { DialogSpec, Form } from "../shared/form";
import { showPlaceButton } from "../shared/sharing";

/** The form keeps the result, so that inline rolls are made once and the players get the numbers that the GM saw. */
async function enrichOnce(form: Form, source: string): Promise<string> {
  const key = `html ${source}`;
  if (!form.answers.has(key)) form.answers.set(key, await enrich(source));
  return String(form.answers.get(key));
}

/** The card that the command would post, as a player would see it. */
function playersCard(state: State, place: string, command: Command): CardHeader | undefined {
  const decision = rehearse(rulebook(), state, command);
  const [event] = decision.ok ? eventsOf(decision.events, "revealed") : [];
  if (!event) return undefined;
  const header = headerOf(event, publicNames());
  return isPublic(place) ? header : { ...header, img: null };
}

/** Shows the GM the card that the players will get, of one entry or of the place's description. */
export async function reveal(form: Form, { entry: id, ...visit }: Visit & { entry?: string }): Promise<DialogSpec> {
  const { place } = visit;
  const model = locationAt(place);
  const drawn = entryViewsOn(form.state, visit).find(({ entry }) => entry.id === id)?.drawn;
  const written = id ? model?.entries[id] : undefined;
  const spec = { title: titled(place, t("IDLE.Command.reveal")), submit: t("IDLE.Do.reveal") };
  if (!model || (id && !written)) return { ...spec, fault: t("IDLE.Refusal.gone") };

  const people = written?.npcs.flatMap((npc) => linkName(npc) ?? []) ?? [];
  const names = people.length > 0 && form.check("withNames", !written?.unnamed) ? people : [];
  const met = names.length > 0 ? (written?.npcs.filter(isShowable) ?? []) : [];
  if (!met.every(isPublic)) form.note(t("IDLE.Npc.willBeKnown"));
  const drawnHtml = drawn && form.check("withDrawn", true) ? (drawn.html ?? richOf(drawn.text)) : "";
  const withTest = !!written && !!testName(written) && form.check("withTest", true);
  const html = await enrichOnce(form, withoutSecrets((written?.text ?? model.description) + drawnHtml));
  const text = plainOf(html).slice(0, LIMITS.text);
  const command: Command = Commands.reveal({
    place,
    at: visit.at,
    entry: id ?? "",
    text,
    html,
    names,
    people: met,
    withTest,
  });
  const card = playersCard(form.state, place, command);
  const buttons = isPublic(place) ? [] : [showPlaceButton(place)];
  const fault = html || names.length > 0 || withTest ? undefined : t("IDLE.Place.nothingToReveal");
  return { ...spec, command, fault, view: { partial: "idle-reveal", card, buttons } };
}
