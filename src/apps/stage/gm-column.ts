// The GM's column on the stage: a place above, and below it the members, their rolls, the clocks and the next scene.

import { runningStack } from "../../data/day-stack/model";
import { passagesIn } from "../../data/day-stack/story";
import { locationAt } from "../../data/place/model";
import { actorAt } from "../../data/shared/lookup";
import { momentName } from "../../i18n/day-stack";
import { nameOf } from "../../i18n/names";
import { eventSummary } from "../../i18n/timed-events";
import { series, t } from "../../i18n/translate";
import type { Visit } from "../../play/chances";
import { membersOut, whoIsWhere } from "../../play/party";
import type { State } from "../../rules/core/state";
import { type Adventure, type Clock, currentScene, type Seat, type Stack } from "../../rules/day-stack/stack";
import { justCome } from "../../rules/day-stack/timetable";
import { journeyTo } from "../../rules/day-stack/travel";
import { handoutRows, type SceneTools, sceneTools } from "../day-stack/board";
import { revealedIn } from "../day-stack/casebook";
import { clockRows } from "../day-stack/clocks";
import { sceneToPlay } from "../day-stack/destination";
import { pressableEvents, pressButtons } from "../day-stack/event-prices";
import { type MemberRow, memberRow } from "../day-stack/members";
import { type NextContext, nextContext } from "../day-stack/next";
import { type QuestionsButton, questionsButton } from "../day-stack/questions";
import { type Button, button, refuseIf } from "../shared/buttons";
import type { Answer } from "../shared/inputs";
import { keyOfPrompt, type Prompt, promptsOf } from "../shared/prompts";
import type { Track } from "../shared/tracks";
import { Actions } from "../shared/ui-actions";
import type { RecentRoll } from "./recent-rolls";
import { type VisitContext, visitContext } from "./visit";

/** What one user has chosen on their own stage. None of it is saved. */
export interface StageChoices {
  /** The place that the GM has turned to, and for which scene. */
  visit?: Visit;
  /** Which of their characters a player is looking at. */
  member?: string;
  /** What has been ticked or picked, by its field's name. */
  answers: Map<string, Answer>;
}

/** Something that waits on a member. It is folded while a player of theirs is online to answer it. */
interface WaitingRow {
  key: string;
  prompt: Prompt;
  isOpen: boolean;
}

/** A click on its name ticks it. */
interface ClockTile {
  name: string;

  track: Track;
  tick: Button;
}

/** The context of the `idle-gm-column` partial. */
export interface GmColumn {
  /** Changes when the column turns to another place or scene. */
  showing: string;
  tabs: Button[];
  visit: VisitContext | undefined;
  /** The events of this scene that the players were not told of. */
  secrets: string[];
  /** The events that can be pressed. */
  events: Button[];
  /** Another event has led to every one of them, so they are likely to be wanted now, and are not folded away. */
  areEventsNear: boolean;
  /** Opens the questions and their leads. As a warning it stands at the top. */
  questions: QuestionsButton;
  handouts: Button[][];
  /** Each face is a button, which asks them for a roll or brings them back. */
  party: (MemberRow & { tool: Button })[];
  waiting: WaitingRow[];
  rolls: { id: string; title: string; buttons: Button[]; isLatest: boolean }[];

  clocks: ClockTile[];
  hiddenClocks: ClockTile[];
  next: NextContext & SceneTools;
}

/** Where the members are now, then where they are going, and any other place that the GM has turned to. */
function visitsInView(state: State, adventure: Adventure, chosen: Visit | undefined): Visit[] {
  const { stack } = adventure;
  const here = [...whoIsWhere(state).keys()].map((place) => ({ place, at: currentScene(stack) }));
  const { at, place = "", each = [] } = sceneToPlay(state, adventure);
  const ahead = [place, ...each.map((errand) => errand.place)].map((going) => {
    const isGoing = ({ id }: Seat): boolean => (each.find(({ member }) => member === id)?.place ?? place) === going;
    return { place: going, at: journeyTo(state, membersOut(state).filter(isGoing), going, at).arrival };
  });
  const all = [...here, ...ahead, ...(chosen && chosen.at >= stack.next ? [chosen] : [])];
  return all.filter(
    (visit, index) => locationAt(visit.place) && all.findIndex((other) => isSameVisit(visit, other)) === index,
  );
}

function isSameVisit(a: Visit, b: Visit | undefined): boolean {
  return a.place === b?.place && a.at === b.at;
}

function visitTab(stack: Stack, visit: Visit, shown: Visit | undefined): Button {
  const label = t(visit.at >= stack.next ? "IDLE.Stage.nextAt" : "IDLE.Stage.nowAt", { place: nameOf(visit.place) });
  return button(label, Actions.lookAt(visit), {
    pressed: String(isSameVisit(visit, shown)),
    tip: momentName(visit.at),
  });
}

function clockTiles(state: State, clocks: readonly Clock[]): ClockTile[] {
  return clockRows(clocks, state).flatMap(({ name, track, tools }) => tools.map((tick) => ({ name, track, tick })));
}

function isPlayedOnline(who: string): boolean {
  return game.users.players.some((user) => user.active && actorAt(who)?.testUserPermission(user, "OWNER"));
}

function waitingRows(state: State, members: readonly Seat[], rows: readonly MemberRow[]): WaitingRow[] {
  // An event may ask every kid the same. Those open in turn, so that they leave room for the place.
  const firstAway = (kind: Prompt["kind"]): string | undefined =>
    members.find(({ id }) => !isPlayedOnline(id) && promptsOf(state, id).some((each) => each.kind === kind))?.id;
  const all = members.flatMap(({ id: who }, index) => {
    const forGm = rows[index]?.prompts ?? [];
    const forPlayer = promptsOf(state, who).filter(
      ({ isOffer, kind }) => !isOffer && !forGm.some((each) => each.kind === kind),
    );
    return [
      ...forGm.map((prompt) => ({ key: keyOfPrompt(who, prompt), prompt, isOpen: true })),
      ...forPlayer.map((prompt) => ({ key: keyOfPrompt(who, prompt), prompt, isOpen: who === firstAway(prompt.kind) })),
    ];
  });
  return [...new Map(all.map((row) => [row.key, row])).values()];
}

export async function gmColumn(
  state: State,
  rolls: readonly RecentRoll[],
  { visit: chosen, answers }: StageChoices,
): Promise<GmColumn | undefined> {
  const running = runningStack();
  const { adventure } = state;
  if (!running || !adventure) return undefined;
  const { stack, clocks } = adventure;
  const visits = visitsInView(state, adventure, chosen);
  const visit = visits.find((each) => isSameVisit(each, chosen)) ?? visits[0];
  const model = visit && locationAt(visit.place);
  const revealed = revealedIn(passagesIn(running.story));
  const members = stack.members.map((seat) => memberRow(state, seat));
  const untold = justCome(adventure).filter(({ secret, name, text }) => secret || (name && !text));
  const answerable = rolls
    .map((roll) => ({
      ...roll,
      buttons: roll.buttons.filter(({ isPlayers }) => !isPlayers || !isPlayedOnline(roll.who)),
    }))
    .filter(({ isOfThisScene, buttons }) => isOfThisScene && buttons.length > 0);
  return {
    showing: JSON.stringify(visit ?? ""),
    tabs: visits.map((each) => visitTab(stack, each, visit)),
    visit: model && (await visitContext(state, { model, visit, answers, revealed })),
    secrets: untold.map((event) => event.text || eventSummary(event, adventure)),
    events: pressButtons(state, adventure),
    areEventsNear: pressableEvents(adventure).every(({ after }) => after),
    questions: questionsButton(state, adventure),
    handouts: handoutRows(),
    party: members.flatMap(({ tools: [tool] = [], ...row }) =>
      tool ? { ...row, badges: row.badges.slice(0, 1), tool } : [],
    ),
    waiting: waitingRows(state, stack.members, members),
    rolls: answerable.map(({ id, headers: [header], buttons }, index) => ({
      id,
      title: series([header?.title ?? "", header?.verdict?.name ?? ""]),
      buttons: buttons.map((each) => refuseIf(each.isUsed && t("IDLE.Consequence.used"), each)),
      isLatest: index === 0,
    })),
    clocks: clockTiles(
      state,
      clocks.filter(({ hidden }) => !hidden),
    ),
    hiddenClocks: clockTiles(
      state,
      clocks.filter(({ hidden }) => hidden),
    ),
    next: { ...nextContext(state, adventure), ...sceneTools() },
  };
}
