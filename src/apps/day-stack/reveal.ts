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
import { testName } from "../place/entries";
import { headerOf } from "../shared/event-views";
import type { DialogSpec, Form } from "../shared/form";
import { showPlaceButton } from "../shared/sharing";

/** Inline rolls are made once, so that the players get the very numbers that the GM saw. */
async function settled(form: Form, source: string): Promise<string> {
  const key = `html ${source}`;
  if (!form.answers.has(key)) form.answers.set(key, await enrich(source));
  return String(form.answers.get(key));
}

/** Shows the GM the card that the players will get, of one entry or of the place's description. */
export async function reveal(form: Form, { entry: id, ...visit }: Visit & { entry?: string }): Promise<DialogSpec> {
  const { place } = visit;
  const model = locationAt(place);
  const sight = entryViewsOn(form.state, visit).find(({ entry }) => entry.id === id);
  const written = id ? model?.entries[id] : undefined;
  const spec = { title: titled(place, t("IDLE.Command.reveal")), submit: t("IDLE.Do.reveal") };
  if (!model || (id && !written)) return { ...spec, fault: t("IDLE.Refusal.gone") };

  const people = written?.npcs.flatMap((npc) => linkName(npc) ?? []) ?? [];
  const names = people.length > 0 && form.check("withNames", !written?.unnamed) ? people : [];
  const met = names.length > 0 ? (written?.npcs.filter(isShowable) ?? []) : [];
  if (!met.every(isPublic)) form.note(t("IDLE.Npc.willBeKnown"));
  const drawn = sight?.drawn && form.check("withDrawn", true) ? (sight.drawn.html ?? richOf(sight.drawn.text)) : "";
  const withTest = !!written && !!testName(written) && form.check("withTest", true);
  const html = await settled(form, withoutSecrets((written?.text ?? model.description) + drawn));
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
  const decision = rehearse(rulebook(), form.state, command);
  const [event] = decision.ok ? eventsOf(decision.events, "revealed") : [];
  const card = event && { ...headerOf(event, publicNames()), ...(!isPublic(place) && { img: null }) };
  const buttons = isPublic(place) ? [] : [showPlaceButton(place)];
  const fault = html || names.length > 0 || withTest ? undefined : t("IDLE.Place.nothingToReveal");
  return { ...spec, command, fault, view: { partial: "idle-reveal", card, buttons } };
}
