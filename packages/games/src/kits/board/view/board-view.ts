/** All of a board game's view but its board: plates, pointing, hints, the first lesson and the result. */
import { type MatchRules, minBy, range, type Vec, vec } from '@playloft/engine/rules';
import {
  type AtTable,
  centreOf,
  type Coaching,
  contains,
  type Pen,
  type Rect,
  type Stage,
  type Summary,
  type Target,
  type Tune,
  type View,
} from '@playloft/engine/stage';
import { t } from '../../messages';
import { type Open, type Position, sideAt } from '../open-match';
import { CONTEMPLATION } from './music';
import { type Company, drawPlates, playerName, roomFor } from './plates';

export type BoardStage<Kind extends Position, Move> = Stage<AtTable<Open<Kind>>, Move>;

/** A place on the board that can be chosen. Where several overlap, the nearest is. */
export interface Spot {
  id: number;
  label: string;
  area: Rect;
}

export interface Advice {
  /** Why the move is good, in a line. */
  reason: string;
  /** The spot to choose, or the two to drag between. */
  spots: number[];
  /** The spot that completes it, in a move of two steps. */
  finish?: number;
}

export interface BoardLook<Cue> extends Company {
  /** `pointed` is the spot under her finger, the mouse or the keyboard's focus, on her turn. */
  draw(pen: Pen, room: Rect, pointed: number | undefined): void;
  spots(room: Rect): Spot[];
  /** Plays the spot's move, or says why not. */
  choose(spot: number, at: Vec): void;
  /** Takes up the piece on a spot, if it is hers to move. */
  pickUp?(spot: number): boolean;
  drop?(): void;
  /** What she has chosen so far towards a move, as a number. The advice follows it. */
  inHand?(): number;
  /** She has made the first step of two. */
  isHalfDone?(): boolean;
  advise(): Advice;
  /** The aim of the game, said before the first move. */
  aim(): string;
  /** A line that every player should see just now, such as "Check". */
  remark?(): string | undefined;
  cue(cue: Cue, room: Rect): void;
  /** How the result came about, and a title if the usual one will not do. */
  summary(): Summary;
  endHoldMs?: number;
  tune?: Tune;
}

/** A newcomer is led through this many moves, and after them only told what is new. */
const PLIES_LED = 8;

export function boardView<Kind extends Position, Move, Cue>(
  stage: BoardStage<Kind, Move>,
  match: Pick<MatchRules<Open<Kind>>, 'places'>,
  board: BoardLook<Cue>,
): View<AtTable<Open<Kind>>, Cue> {
  const room = (): Rect => roomFor(stage.size, stage.state.sides);
  const spotAt = (point: Vec): Spot | undefined =>
    minBy(
      board.spots(room()).filter(({ area }) => contains(area, point)),
      ({ area }) => vec.distance(centreOf(area), point),
    );
  const taught = new Map<string, number>();
  let pointed: number | undefined;
  let advice: (Advice & { key: string }) | undefined;
  let hintedPlies: number | undefined;

  function adviceNow(): Advice {
    const key = `${stage.state.plies} ${board.inHand?.()}`;
    if (advice?.key !== key) advice = { ...board.advise(), key };
    return advice;
  }

  function coaching({ reason, spots, finish }: Advice): Coaching {
    const all = board.spots(room());
    const areas = (board.isHalfDone?.() ? [finish] : spots).flatMap(
      (spot) => all.find(({ id }) => id === spot)?.area ?? [],
    );
    return { words: reason, path: areas.length > 0 ? areas.map(centreOf) : undefined };
  }

  function lesson(): Coaching | undefined {
    const { plies, party } = stage.state;
    if (!stage.newcomer || party.you === null) return undefined;
    const { reason } = adviceNow();
    if (!taught.has(reason)) taught.set(reason, plies);
    if (plies < PLIES_LED) return coaching(adviceNow());
    return taught.get(reason) === plies ? { words: reason } : undefined;
  }

  function choose({ id, area }: Spot): void {
    if (!stage.state.party.canMove) stage.nudge(centreOf(area), t('Wait for your turn'));
    else if (!board.pickUp?.(id)) board.choose(id, centreOf(area));
  }

  function summary(): Summary {
    const table = stage.state;
    const places = match.places(table) ?? [];
    const [winner, joint] = range(table.sides).filter((seat) => places[seat] === 1);
    const name = winner === undefined ? '' : playerName(table, board, winner);
    const won = winner === table.party.you ? t('You win!') : t('{name} wins', { name });
    const title = joint === undefined ? won : t('A draw', { context: 'nobody won' });
    return { title, ...board.summary() };
  }

  return {
    draw(pen) {
      const table = stage.state;
      stage.music(board.tune ?? CONTEMPLATION, Math.min(1, table.plies / 40));
      board.draw(pen, room(), table.party.canMove ? pointed : undefined);
      drawPlates(stage, pen, board, match.places(table));
    },
    cue: (cue) => board.cue(cue, room()),
    press(start) {
      const pressed = spotAt(start);
      const isHeld = !!pressed && stage.state.party.canMove && !!board.pickUp?.(pressed.id);
      pointed = pressed?.id;
      return {
        move: (point) => void (pointed = spotAt(point)?.id),
        release(point) {
          const spot = spotAt(point);
          pointed = undefined;
          if (spot && !(isHeld && spot.id === pressed.id)) choose(spot);
        },
        cancel: () => void (pointed = undefined),
      };
    },
    hover(point) {
      pointed = spotAt(point)?.id;
      return pointed !== undefined && stage.state.party.canMove;
    },
    targets: () =>
      board.spots(room()).map((spot): Target => ({
        ...spot,
        id: String(spot.id),
        focus: () => void (pointed = spot.id),
        choose: () => choose(spot),
      })),
    coach() {
      const { plies, party } = stage.state;
      const words = board.remark?.();
      if (!party.canMove) return words ? { words } : undefined;
      if (hintedPlies === plies) return coaching(adviceNow());
      if (stage.fresh) return { ...lesson(), words: words ?? board.aim() };
      return words ? { ...lesson(), words } : lesson();
    },
    hint() {
      hintedPlies = stage.state.plies;
      stage.announce(adviceNow().reason);
    },
    undone() {
      [advice, hintedPlies] = [undefined, undefined];
      board.drop?.();
    },
    summary,
    endHoldMs: board.endHoldMs ?? 1800,
  };
}

/** The side that is drawn nearest. */
export function nearSide(table: AtTable<Open<Position>>): number {
  return sideAt(table, table.party.near);
}

/** A square's name, such as "C4", with rows counted from the top. */
export function squareName(square: number, columns: number): string {
  return `${String.fromCodePoint(65 + (square % columns))}${1 + Math.floor(square / columns)}`;
}
