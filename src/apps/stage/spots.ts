// What each place shows during play: whether it is closed, who is there or going, and who has voted for it.

import { Commands } from "../../commands/builders";
import { senderOf } from "../../commands/read";
import { nameOf, pictureOf, timeName } from "../../i18n/names";
import { joined, series, t } from "../../i18n/translate";
import { openingsAhead } from "../../play/foresight";
import { membersOut } from "../../play/party";
import type { State } from "../../rules/core/state";
import type { Errand, GmChoice, NextScene } from "../../rules/day-stack/next-scene";
import { isOpen } from "../../rules/day-stack/opening";
import { countFor, leadingPlace, suits } from "../../rules/day-stack/picks";
import { nextWaking, planAhead, sceneForPick, votesFor } from "../../rules/day-stack/plan";
import { type Adventure, currentScene, type Seat, type Vote } from "../../rules/day-stack/stack";
import { distanceOf, type Journey, journeyTo } from "../../rules/day-stack/travel";
import { gmChoice, sceneToPlay } from "../day-stack/destination";
import { textsAmong } from "../place/entries";
import type { Click } from "../shared/buttons";
import { Actions } from "../shared/ui-actions";
import { faceDragData, liftedFace } from "./faces";

export interface Face {
  name: string;
  img: string | undefined;
}

/** The context of the `idle-pawn` partial: a member's face. The last three are for a user who may move it. */
export interface Pawn extends Face {
  who: string;
  click?: string;
  drag?: string;
  isLifted?: boolean;
}

export interface SpotInPlay {
  /** Says that it is closed, or is blank. */
  shut: string;
  /** It is open in the scene that is in play, so after dark it has a lamp. */
  isLit: boolean;
  /** The big button would go there, or the GM has chosen it for the morning. */
  isNext: boolean;
  /** It leads the vote. */
  leads: boolean;
  marks: string[];
  faces: Pawn[];
  votes: Pawn[];
  click: string;
}

export function memberFaces(members: readonly string[]): Face[] {
  return members.map((who) => ({ name: nameOf(who), img: pictureOf(who) }));
}

/** Reads the state once, for all the places of one redraw. */
export class TownInPlay {
  readonly #state: State;
  readonly #adventure: Adventure;
  readonly #choice: GmChoice;
  readonly #scene: NextScene;
  readonly #isOpen: (place: string, at: number) => boolean;
  readonly #out: Seat[];
  /** Where each face is drawn. */
  readonly #errands: Errand[];

  constructor(state: State, adventure: Adventure) {
    this.#state = state;
    this.#adventure = adventure;
    this.#choice = gmChoice(state);
    this.#scene = sceneToPlay(state, adventure);
    this.#isOpen = openingsAhead(state);
    this.#out = membersOut(state);
    this.#errands = this.#out.map(({ id, place }) => ({ member: id, place: this.#sentTo(id) ?? place }));
  }

  /** Where the GM is sending a member. Until they have chosen, a face stays where its member is now. */
  #sentTo(who: string): string | undefined {
    const { place, each } = this.#choice;
    const isTheirs = ({ member }: Errand): boolean => member === who;
    const own = each.find(isTheirs);
    if (own || place) return own?.place ?? place;
    return each.length > 0 ? (this.#scene.each?.find(isTheirs)?.place ?? this.#scene.place) : undefined;
  }

  #pawn(who: string): Pawn {
    const face = { who, name: nameOf(who), img: pictureOf(who) };
    if (!senderOf().owns(who)) return face;
    const carried = { member: who, at: this.#scene.at };
    const isLifted = liftedFace(carried.at) === who;
    return { ...face, isLifted, click: JSON.stringify(Actions.liftFace(carried)), drag: faceDragData(carried) };
  }

  /** The members who are at none of these places. */
  strays(places: readonly string[]): Pawn[] {
    return this.#errands.filter(({ place }) => !places.includes(place)).map(({ member }) => this.#pawn(member));
  }

  /** Names the scene that "Closed" is about. Out of town it says the way back, which every place there would repeat. */
  get caption(): string {
    const at = nextWaking(this.#adventure);
    const when = t(at === this.#scene.at ? "IDLE.Now.next" : "IDLE.Stage.afterSleep", { time: timeName(at) });
    const { scenes: count } = this.#journeyTo("", at);
    return series([when, count > 0 && t("IDLE.Way.townAway", { count })]);
  }

  get hint(): string {
    const lifted = liftedFace(this.#scene.at);
    if (lifted) return t("IDLE.Stage.whereTo", { name: nameOf(lifted) });
    if (game.user.isGM) return t("IDLE.Stage.gmHint");
    return this.#voter() ? t("IDLE.Stage.playerHint") : "";
  }

  /** The member whom this player's click votes as. One who has gone home still has a say. */
  #voter(): string | undefined {
    const mine = this.#adventure.stack.members.map(({ id }) => id).filter(senderOf().owns);
    return mine.find((who) => who === game.user.character?.uuid) ?? mine[0];
  }

  #clickFor(place: string, votes: readonly Vote[]): Click {
    const { at } = this.#scene;
    const lifted = liftedFace(at);
    if (lifted) return Actions.moveFace({ at, member: lifted, place });
    if (game.user.isGM) return Actions.chooseDestination({ at, place, look: true });
    const actor = this.#voter();
    if (!actor) return Actions.openSheet({ uuid: place });
    const hasVoted = votes.some(({ member }) => member === actor);
    return { command: Commands.vote({ actor, place: hasVoted ? "" : place, at }) };
  }

  /** For whoever a click would send there: the member whose face is lifted, or else everyone. */
  #journeyTo(place: string, start: number): Journey {
    const lifted = this.#out.filter(({ id }) => id === liftedFace(this.#scene.at));
    return journeyTo(this.#state, lifted.length > 0 ? lifted : this.#out, place, start);
  }

  spot(place: string): SpotInPlay {
    const at = sceneForPick(this.#state, this.#adventure, place);
    const isForTonight = at !== nextWaking(this.#adventure);
    const { scenes, arrival } = this.#journeyTo(place, at);
    const isShut = !this.#isOpen(place, arrival);
    const closed = arrival > at ? "IDLE.Way.closed" : isForTonight ? "IDLE.Stage.closedTonight" : "IDLE.Field.closed";
    const rivals = votesFor(this.#state, this.#adventure, at);
    const votes = rivals.filter((vote) => vote.place === place);
    const leads = leadingPlace(rivals) === place;
    const isTied =
      leads && rivals.some((vote) => vote.place !== place && countFor(rivals, vote.place) === votes.length);
    const isChosen = [this.#choice, ...this.#choice.each].some((errand) => errand.place === place);
    const steps = planAhead(this.#adventure).flatMap((step, index) =>
      step.place === place && suits(this.#state, step.kind, place) ? [String(index + 1)] : [],
    );
    return {
      shut: isShut ? t(closed) : "",
      isLit: isOpen(this.#state, place, currentScene(this.#adventure.stack)),
      isNext: isChosen || [this.#scene, ...(this.#scene.each ?? [])].some((errand) => errand.place === place),
      leads,
      marks: textsAmong([
        scenes > 0 && distanceOf(this.#state, place) > 0 && t("IDLE.Way.away", { count: scenes }),
        isForTonight && !isShut && t("IDLE.Stage.beds"),
        isChosen && t("IDLE.Stage.next"),
        steps.length > 0 && t("IDLE.Stage.pencilled", { steps: joined(steps) }),
        leads && t(isTied ? "IDLE.Stage.tied" : "IDLE.Stage.leads"),
      ]),
      faces: this.#errands.filter((errand) => errand.place === place).map(({ member }) => this.#pawn(member)),
      votes: votes.map(({ member }) => ({
        who: member,
        name: t("IDLE.Stage.voteOf", { name: nameOf(member) }),
        img: pictureOf(member),
        ...(!game.user.isGM && senderOf().owns(member) && { drag: faceDragData({ member, at: this.#scene.at }) }),
      })),
      click: JSON.stringify(this.#clickFor(place, votes)),
    };
  }
}
