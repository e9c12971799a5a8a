/**
 * A table game's view draws what one seat sees, and so cannot give a hidden card away. The same
 * view serves a run on one device and a match online.
 */
import { t } from '../messages';
import { type MatchRules, seatAtDevice, type Seated, type Sitter } from '../rules';
import type { Stage, View } from './view';

/** Who is at the table, as this device knows them. */
export interface Party {
  /** By seat. */
  sitters: readonly Sitter[];
  /** By seat, online. Elsewhere it is empty, and the game names its own cast. */
  names: readonly string[];
  /** By seat, online: each one's own picture, which may be on its way. */
  faces?: readonly HTMLImageElement[];
  /** Null for an onlooker, and for people who share the device. */
  you: number | null;
  /** The seat to draw nearest. */
  near: number;
  /** Whether a move made at this device would be taken now. */
  canMove: boolean;
}

/** What the view of a table game has in place of the state. */
export type AtTable<Seen> = Seen & { party: Party };

/** All that it takes to play a game online. */
export interface OnlineGame<Seen = unknown, Move = unknown, Cue = unknown> {
  match: MatchRules<unknown, Move, Seen, Cue, unknown>;
  createView(stage: Stage<AtTable<Seen>, Move>): View<AtTable<Seen>, Cue>;
}

/** How a run that `seatedRules` made keeps its seats. One from `tableRules` needs none. */
export interface RunSeats<State, Move, Logged> {
  sitters(state: State): Sitter[];
  /** Where that is not the one person's seat, or else the first. */
  near?(state: State): number;
  /** What the run logs for the match's move. */
  logged(move: Move, state: State): Logged;
}

type TableView<Seen, Move, Cue> = OnlineGame<Seen, Move, Cue>['createView'];

interface TableParts<State, Logged, Cue> {
  createView(stage: Stage<State, Logged>): View<State, Cue>;
  online: OnlineGame;
}

/** "You", a real name, or else what the game calls that seat. */
export function nameAt({ you, names }: Party, seat: number, usual: string): string {
  return seat === you ? t('You') : (names[seat] ?? usual);
}

/** A view of `Shown` on a stage that has some other state, from which `show` makes it. */
export function viewThrough<State, Shown, Move, Cue>(
  stage: Stage<State, never>,
  createView: (stage: Stage<Shown, Move>) => View<Shown, Cue>,
  show: (state: State) => Shown,
  overrides: PropertyDescriptorMap = {},
): View<State, Cue> {
  // Inherited, not copied, since the stage's size and time change under it.
  const view = createView(
    Object.create(stage, { state: { get: () => show(stage.state) }, ...overrides }),
  );
  return {
    ...view,
    draw: (pen, { blend, elapsedMs, previous }) =>
      view.draw(pen, {
        blend,
        elapsedMs,
        ghost: undefined,
        get previous() {
          return show(previous);
        },
      }),
  };
}

/** A game's `createView` and its `online`, both from one view of `Seen`. */
export function tableView<State, Move, Seen, Cue, Options>(
  match: MatchRules<State, Move, Seen, Cue, Options>,
  createView: TableView<NoInfer<Seen>, NoInfer<Move>, NoInfer<Cue>>,
): TableParts<Seated<State>, Move, Cue>;
export function tableView<Played, State extends Played, Move, Logged, Seen, Cue, Options>(
  match: MatchRules<Played, Move, Seen, Cue, Options>,
  createView: TableView<NoInfer<Seen>, NoInfer<Move>, NoInfer<Cue>>,
  seats: RunSeats<State, NoInfer<Move>, Logged>,
): TableParts<State, Logged, Cue>;
export function tableView(
  match: OnlineGame['match'],
  createView: OnlineGame['createView'],
  seats: RunSeats<unknown, unknown, unknown> = {
    sitters: ({ sitters }: Seated<object>) => sitters,
    logged: (move) => move,
  },
): TableParts<unknown, unknown, unknown> {
  function show(state: unknown): AtTable<unknown> {
    const sitters = seats.sitters(state);
    const first = sitters.indexOf('person');
    const you = first === sitters.lastIndexOf('person') ? first : null;
    const canMove = match.toMove(state).some((seat) => sitters[seat] === 'person');
    const party = { sitters, names: [], you, near: seats.near?.(state) ?? you ?? 0, canMove };
    return { ...Object(match.seenBy(state, seatAtDevice(match, state, sitters))), party };
  }

  return {
    online: { match, createView },
    createView(stage) {
      const logged = (move: unknown): unknown => seats.logged(move, stage.state);
      const play: Stage<unknown, unknown>['play'] = (move) => stage.play(logged(move));
      const attempt: Stage<unknown, unknown>['attempt'] = (move, at, reason) =>
        stage.attempt(logged(move), at, reason);
      return viewThrough(stage, createView, show, {
        play: { value: play },
        attempt: { value: attempt },
      });
    },
  };
}
