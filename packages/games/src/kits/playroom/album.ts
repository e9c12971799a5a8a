/** A world that is a gallery of things made, one of them open, with steps that can be undone. */
import {
  at,
  type Bot,
  clone,
  moves,
  once,
  type Rng,
  type Rules,
  saved,
  type World,
  type WorldFormat,
} from '@playloft/engine/rules';

type Schema<Value> = WorldFormat<Value>['state'];

export interface Album<Work> {
  works: Work[];
  open: number;
  /** What undoing puts back, the latest last. */
  past: { place: number; work: Work; wasRemoved: boolean }[];
  moves: number;
}

export type AlbumMove<Edit> = { edit: Edit } | { open: number } | { do: 'add' | 'remove' | 'undo' };
export type AlbumCue<Cue> = Cue | { kind: 'added'; works: number };

export interface Craft<Work, Edit, Cue> {
  work: Schema<Work>;
  edit: Schema<Edit>;
  /** What a new album holds. */
  first(rng: Rng): Work[];
  /** Lets her add and remove works, up to `most`. Without it the album is a book of fixed pages. */
  growth?: { blank(rng: Rng): Work; most: number };
  /** False means that it changed nothing. */
  apply(work: Work, edit: Edit, world: World<Cue>, works: readonly Work[]): boolean;
  /** It is undone together with the edit before it, as the rest of a stroke is. */
  continues?(edit: Edit): boolean;
  /** The open work ticks for as long as it is stirring. */
  life?: { isStirring(work: Work): boolean; tick(work: Work, world: World<Cue>): void };
  describe(works: readonly Work[]): string;
}

const MOST_WORKS = 80;
const MOST_STEPS = 30;
/** Large works keep fewer steps, so that a world always fits its save. */
const MOST_PAST_CHARACTERS = 150_000;

export function openWork<Work>({ works, open }: Album<Work>): Work {
  return at(works, open);
}

function remember<Work>(album: Album<Work>, work: Work, wasRemoved: boolean): void {
  album.past = [...album.past, { place: album.open, work, wasRemoved }].slice(-MOST_STEPS);
  while (album.past.length > 1 && JSON.stringify(album.past).length > MOST_PAST_CHARACTERS)
    album.past.shift();
}

/** A work that was thrown away comes back even to a gallery that has filled up since. */
function undo<Work>(album: Album<Work>): boolean {
  const step = album.past.at(-1);
  if (!step || (step.wasRemoved && album.works.length >= MOST_WORKS)) return false;
  album.past.pop();
  album.works.splice(step.place, step.wasRemoved ? 0 : 1, step.work);
  album.open = step.place;
  return true;
}

export function albumOf<Work, Edit, Cue>(
  craft: Craft<Work, Edit, Cue>,
): {
  rules: Rules<Album<Work>, AlbumMove<Edit>, AlbumCue<Cue>>;
  format: WorldFormat<Album<Work>, AlbumMove<Edit>>;
} {
  const { growth, life } = craft;
  const place = moves.int(0, MOST_WORKS - 1);

  function change(album: Album<Work>, move: AlbumMove<Edit>, world: World<AlbumCue<Cue>>): boolean {
    const { works } = album;
    if ('edit' in move) {
      const before = craft.continues?.(move.edit) ? undefined : clone(openWork(album));
      if (!craft.apply(openWork(album), move.edit, world, works)) return false;
      if (before) remember(album, before, false);
    } else if ('open' in move) {
      if (move.open >= works.length) return false;
      album.open = move.open;
    } else if (move.do === 'undo') {
      return undo(album);
    } else if (move.do === 'add') {
      if (!growth || works.length >= growth.most) return false;
      album.open = works.push(growth.blank(world.rng)) - 1;
      world.cue({ kind: 'added', works: works.length });
    } else {
      if (!growth || works.length === 1) return false;
      remember(album, openWork(album), true);
      works.splice(album.open, 1);
      album.open = Math.min(album.open, works.length - 1);
    }
    return true;
  }

  const state = saved.fields({
    works: saved.list(craft.work, MOST_WORKS).check(saved.minLength(1)),
    open: place,
    past: saved.list(
      saved.fields({ place, work: craft.work, wasRemoved: saved.flag() }),
      MOST_STEPS,
    ),
    moves: saved.amount(),
  });
  const move = moves.union([
    moves.fields({ edit: craft.edit }),
    moves.fields({ open: place }),
    moves.fields({ do: moves.oneOf(['add', 'remove', 'undo']) }),
  ]);
  return {
    rules: {
      version: 1,
      // The schemas' own types cannot be worked out for a `Work` and an `Edit` that are not yet known.
      move: move as Schema<AlbumMove<Edit>>,
      start: (rng) => ({ works: craft.first(rng), open: 0, past: [], moves: 0 }),
      play(album, played, world) {
        if (!change(album, played, world)) return false;
        album.moves += 1;
        return true;
      },
      tick: (album, world) => life?.tick(openWork(album), world),
      status: (album) => ({
        phase: life?.isStirring(openWork(album)) ? 'running' : 'waiting',
        score: album.moves,
      }),
    },
    format: {
      version: 1,
      state: state as Schema<Album<Work>>,
      describe: ({ works }) => craft.describe(works),
    },
  };
}

/** A bot that makes these moves in a new album, and then stops. */
export function scripted<Edit>(
  script: () => AlbumMove<Edit>[],
): Bot<Album<unknown>, AlbumMove<Edit>> {
  const all = once(script);
  return ({ moves: made }) => all()[made];
}

export function edits<Edit>(list: readonly Edit[]): AlbumMove<Edit>[] {
  return list.map((edit) => ({ edit }));
}
