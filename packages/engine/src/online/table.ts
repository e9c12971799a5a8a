/** A projection and a game's view, joined into a scene. No DOM. */
import type { Phase, Rules } from '../rules';
import {
  type AtTable,
  type Game,
  type OnlineGame,
  type Party,
  type Stage,
  viewThrough,
} from '../stage';
import { createScene, type Device, type Scene } from '../stage/scene';
import { createProjection, type Turn } from './projection';

/** Where a match stands, as the server tells it to one viewer. */
export interface MatchNews extends Pick<Party, 'sitters' | 'names' | 'faces'> {
  /** Null for an onlooker. */
  seat: number | null;
  hidesNothing: boolean;
  moves: number;
  toMove: readonly number[];
  seen: unknown;
  /** The latest, up to `moves`. */
  turns: readonly Turn[];
  /** Null until, or unless, there is a result. */
  places: readonly number[] | null;
}

export interface Table {
  scene: Scene;
  /** False if the way here cannot be shown, and it takes a new table. */
  hear(news: MatchNews): boolean;
  /** Some move is still being shown, or hers is not yet answered. */
  isBusy(): boolean;
  canMove(): boolean;
}

/** With more turns than this still to show, it is kinder to jump. */
const MOST_BEHIND = 8;

function endingOf({ seat, places }: MatchNews): Phase | undefined {
  if (seat === null || !places) return undefined;
  if (places[seat] !== 1) return 'lost';
  return places.some((place) => place > 1) ? 'won' : 'drawn';
}

/** `send` is given each move that she makes, with the count of moves that she had seen. */
export function createTable(
  game: Game & { online: OnlineGame },
  device: Device,
  first: MatchNews,
  send: (move: unknown, number: number) => void,
): Table {
  const { online } = game;
  const projection = createProjection(online.match, first);
  let news = first;
  /** The scene cheers or sighs only after a tick, so the ending takes one. */
  let ending = endingOf(first);

  function canMove(): boolean {
    const { seat, toMove, sitters } = news;
    return (
      seat !== null && toMove.includes(seat) && sitters[seat] === 'person' && !projection.isBusy()
    );
  }

  function show({ seen }: { seen: unknown }): AtTable<unknown> {
    const { sitters, names, faces, seat } = news;
    const party = { sitters, names, faces, you: seat, near: seat ?? 0, canMove: canMove() };
    return { ...Object(seen), party };
  }

  const held = { seen: projection.seen() };
  const rules: Rules<typeof held> = {
    version: online.match.version,
    move: online.match.move,
    start: () => held,
    play(_held, move, { cue }) {
      const { seat, toMove } = news;
      if (seat === null || !canMove() || !projection.begin(seat, move, toMove.length === 1, cue))
        return false;
      held.seen = projection.seen();
      send(move, projection.moves);
      return true;
    },
    tick(_held, { cue }) {
      projection.step(cue);
      if (!projection.isBusy()) ending = endingOf(news);
      held.seen = projection.seen();
    },
    status() {
      const isRunning = projection.isBusy() || ending !== endingOf(news);
      return { phase: isRunning ? 'running' : (ending ?? 'waiting'), score: 0 };
    },
  };

  const fresh = { get: () => projection.moves === 0 && !projection.isBusy() };
  const createView: Game<typeof held>['createView'] = (stage) => {
    const view = viewThrough(
      stage,
      (own: Stage<AtTable<unknown>, unknown>) => online.createView(own),
      show,
      { fresh },
    );
    return { ...view, coach: () => (canMove() ? view.coach?.() : undefined) };
  };
  const scene = createScene({ meta: game.meta, rules, createView }, device, {
    setup: { seed: 0, level: 1, options: {} },
    watching: first.seat === null,
  });
  // What has happened before is not shown happening.
  if (first.moves > 0) scene.resized();

  return {
    scene,
    canMove,
    isBusy: () => projection.isBusy(),
    hear(next) {
      const known = projection.moves + projection.backlog;
      const hasGap = next.moves > known && (next.turns[0]?.number ?? Infinity) > known;
      if (hasGap || !projection.receive(next.turns) || projection.backlog > MOST_BEHIND)
        return false;
      news = next;
      return true;
    },
  };
}

/** What a viewer sees once these turns are played, with nothing shown. */
export function seenAfterTurns(
  { match }: OnlineGame,
  first: MatchNews,
  turns: readonly Turn[],
): unknown {
  const projection = createProjection(match, first);
  projection.receive(turns);
  while (projection.isBusy()) projection.step(() => {});
  return projection.seen();
}
