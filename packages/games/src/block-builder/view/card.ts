/** Who is waiting for a home, and what her newest empty bed still lacks. */
import { at } from '@playloft/engine/rules';
import {
  box,
  disc,
  type Pen,
  placed,
  rect,
  rectAround,
  shape,
  type Stage,
  text,
  xy,
} from '@playloft/engine/stage';
import { drawLikeness } from '../../kits/outdoors/view/likeness';
import { codeOf } from '../blocks';
import { type Survey, survey, WALLS_WANTED, WISHES } from '../homes';
import { t } from '../messages';
import type { Move } from '../rules';
import { nextGuest, NO_GUEST, type State } from '../state';
import { NEIGHBOURS } from './neighbours';
import { nameOf } from './textures';
import { drawBlock } from './tools';

const INK = '#12304a';

export function createCard(stage: Stage<State, Move>): (pen: Pen) => void {
  /** A survey reads hundreds of cells, so it is kept until a block changes. */
  let kept: { key: string; found: Survey | undefined } | undefined;
  return (pen) => {
    const { beds, columns, history, laid } = stage.state;
    const guest = nextGuest(stage.state);
    const wish = WISHES[guest];
    if (!wish) return;
    const bed = beds.filter((one) => one.guest === NO_GUEST).pop();
    const key = JSON.stringify([guest, laid, history.length, history[history.length - 1]]);
    if (kept?.key !== key) kept = { key, found: bed && survey(columns, bed, wish) };
    const { hasRoof = false, walls = 0, wished = 0 } = kept.found ?? {};
    const { name, build } = at(NEIGHBOURS, guest);
    box(pen, rect(8, 8, 226, 68), 14, '#fffaf0e8');
    placed(pen, xy(33, 42), () =>
      stage.cached(pen, name, rectAround(xy(0, 0), 48), (easel) =>
        drawLikeness(easel, build.head, { side: 42, yaw: 1.2, tilt: 0.1 }),
      ),
    );
    text(pen, t('{name} needs a home', { name }), xy(60, 22), {
      size: 14,
      weight: 700,
      color: INK,
      align: 'left',
      maxWidth: 165,
    });
    const needs = [
      [!!bed, t('Bed'), 66, 42],
      [
        walls >= WALLS_WANTED,
        t('Walls {walls}/{wanted}', { walls: Math.min(walls, WALLS_WANTED), wanted: WALLS_WANTED }),
        124,
        42,
      ],
      [hasRoof, t('Roof'), 66, 61],
      [
        wished >= wish.count,
        t('{block} {wished}/{wanted}', {
          block: nameOf(codeOf(wish.block)),
          wished: Math.min(wished, wish.count),
          wanted: wish.count,
        }),
        124,
        61,
      ],
    ] as const;
    for (const [isMet, words, x, y] of needs) {
      disc(pen, xy(x, y), 6.5, isMet ? '#1fb85a' : { stroke: '#12304a60', width: 1.5 });
      if (isMet)
        placed(pen, xy(x, y), () => shape(pen, 'M-3 0l2 3 4-6', { stroke: '#ffffff', width: 2 }));
      text(pen, words, xy(x + 11, y + 1), {
        size: 13,
        color: INK,
        align: 'left',
        maxWidth: x < 100 ? 38 : 74,
      });
    }
    placed(pen, { x: 220, y: 60, scale: 0.5 }, () => drawBlock(stage, pen, codeOf(wish.block)));
  };
}
