/** Pixels are drawn on one layer of one frame at a time. */
import {
  at,
  cellsAround,
  clone,
  flood,
  type MoveOf,
  moves,
  saved,
  SIDES,
} from '@playloft/engine/rules';
import { albumOf } from '../kits/playroom/album';
import { t } from './messages';
import {
  blankSprite,
  cellsOfFigure,
  clearLayer,
  FIGURES,
  INKS,
  LAYERS,
  mirrorOf,
  MOST_FRAMES,
  sampleSprite,
  SIDES_OFFERED,
  type Sprite,
} from './sprite';

const MOST_CELLS = SIDES_OFFERED.large * SIDES_OFFERED.large;
const ink = moves.int(0, INKS.length);
const cell = moves.int(0, MOST_CELLS - 1);
const place = { frame: moves.int(0, MOST_FRAMES - 1), layer: moves.int(0, LAYERS - 1) };
const work = saved.fields({
  side: saved.int(SIDES_OFFERED.small, SIDES_OFFERED.large),
  frames: saved
    .list(
      saved.list(saved.list(ink, MOST_CELLS), LAYERS).check(saved.minLength(LAYERS)),
      MOST_FRAMES,
    )
    .check(saved.minLength(1)),
});
const edit = moves.union([
  moves.fields({
    ...place,
    ink,
    from: cell,
    to: cell,
    figure: moves.oneOf(FIGURES),
    isMirrored: moves.flag(),
    isNew: moves.flag(),
  }),
  moves.fields({ ...place, ink, fill: cell }),
  moves.fields({ frame: place.frame, do: moves.oneOf(['copy', 'remove', 'enlarge']) }),
]);

export type Edit = MoveOf<typeof edit>;
export type Cue =
  | { kind: 'drawn'; layer: number; inks: number }
  | { kind: 'copied'; frames: number };

function enlarge(sprite: Sprite): void {
  const [small, large] = [sprite.side, 2 * sprite.side];
  const doubled = (layer: number[]): number[] =>
    clearLayer(large).map((_, index) =>
      at(layer, Math.floor(index / large / 2) * small + Math.floor((index % large) / 2)),
    );
  Object.assign(sprite, {
    side: large,
    frames: sprite.frames.map((layers) => layers.map(doubled)),
  });
}

function cellsOf(
  { side }: Sprite,
  layer: readonly number[],
  made: Extract<Edit, { ink: number }>,
): number[] {
  if (('fill' in made ? made.fill : Math.max(made.from, made.to)) >= layer.length) return [];
  if ('fill' in made)
    return flood(made.fill, (from) =>
      cellsAround({ columns: side, rows: side }, from, SIDES).filter(
        (next) => layer[next] === layer[made.fill],
      ),
    );
  return cellsOfFigure(side, made.figure, made.from, made.to).flatMap((one) =>
    made.isMirrored ? [one, mirrorOf(side, one)] : [one],
  );
}

export const { rules, format } = albumOf<Sprite, Edit, Cue>({
  work,
  edit,
  first: () => [sampleSprite(), blankSprite()],
  growth: { blank: blankSprite, most: 14 },
  apply(sprite, made, { cue }) {
    const { frames, side } = sprite;
    const layers = frames[made.frame];
    if (!layers) return false;
    if ('ink' in made) {
      const layer = at(layers, made.layer);
      const cells = cellsOf(sprite, layer, made).filter((one) => layer[one] !== made.ink);
      for (const one of cells) layer[one] = made.ink;
      if (cells.length > 0)
        cue({
          kind: 'drawn',
          layer: made.layer,
          inks: new Set(layers.flat().filter(Boolean)).size,
        });
      return cells.length > 0;
    }
    if (made.do === 'remove') return frames.length > 1 && frames.splice(made.frame, 1).length > 0;
    if (made.do === 'enlarge' ? side === SIDES_OFFERED.large : frames.length === MOST_FRAMES)
      return false;
    if (made.do === 'enlarge') enlarge(sprite);
    else {
      frames.splice(made.frame, 0, clone(layers));
      cue({ kind: 'copied', frames: frames.length });
    }
    return true;
  },
  continues: (made) => 'isNew' in made && !made.isNew,
  describe: (sprites) =>
    t('{count, plural, one {# sprite} other {# sprites}}', { count: sprites.length }),
});
