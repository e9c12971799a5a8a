/** The cards afloat, the sets that have been made, and the question, all in pictures. */
import { at, range, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  disc,
  easeBack,
  fade,
  oval,
  type Pen,
  placed,
  polygon,
  pulse,
  rect,
  rectAround,
  scatter,
  shape,
  star,
  text,
  xy,
} from '@playloft/engine/stage';
import type { CardTable, TableStage } from '../../kits/cardroom/view/parts';
import { TONES } from '../../kits/cardroom/view/sitters';
import { stampCard } from '../../kits/cards/view/cards';
import { GOLDEN_WORTH } from '../match';
import { COPIES, CREATURES, type Move, type Seen } from '../state';
import { drawCreature } from './creatures';

export type FishStage = TableStage<Seen, Move>;

const ROD = 'M-20 18L12-20';
const LINE = 'M12-20V10a5 5 0 1 1-9 3';
const SETS_WIDTH = 76;
const MOST_AFLOAT = CREATURES * COPIES;

export function stampCreature(
  stage: FishStage,
  pen: Pen,
  creature: number,
  spot: Vec,
  scale: number,
): void {
  placed(pen, { ...spot, scale }, () =>
    stage.cached(pen, `creature ${creature}`, rect(-36, -36, 72, 72), (sprite) =>
      drawCreature(sprite, creature),
    ),
  );
}

export function drawPond(stage: FishStage, pen: Pen, table: CardTable): void {
  const { pondCount, step, golden } = stage.state;
  const { cloth } = table.layout();
  const centre = xy(centreOf(cloth).x, centreOf(cloth).y + 6);
  const shoal = rectAround(centre, Math.min(cloth.width - 130, 300), cloth.height - 84);
  const timeMs = stage.calm ? 0 : stage.timeMs;
  if (step === 'fishing' && table.isMyTurn())
    oval(pen, centre, shoal.width / 2 + 44, shoal.height / 2 + 38, {
      fill: fade('#ffffff', 0.16),
      stroke: fade(TONES.gold, 0.5 + 0.5 * pulse(timeMs, 1000)),
      width: 4,
    });
  scatter(shoal, MOST_AFLOAT)
    .slice(0, pondCount)
    .forEach(({ x, y }, index) => {
      const drift = Math.sin(timeMs / 900 + index * 2);
      placed(pen, { x, y: y + 2 * drift, angle: index * 1.3 + 0.07 * drift, scale: 0.34 }, () =>
        stampCard(stage, pen, undefined, table.deck()),
      );
    });
  if (golden === null) return;
  const prize = xy(cloth.x + cloth.width - 30, cloth.y + cloth.height - 22);
  star(pen, prize, 30, TONES.gold, { points: 12, waist: 0.8 });
  stampCreature(stage, pen, golden, prize, 0.6);
  text(pen, `×${GOLDEN_WORTH}`, xy(prize.x, prize.y + 30), {
    size: 16,
    weight: 700,
    color: TONES.gold,
    outline: TONES.ink,
  });
}

export function drawSets(stage: FishStage, pen: Pen, table: CardTable): void {
  const { sets, golden, party } = stage.state;
  sets.forEach((made, seat) => {
    const { badge, plate } = table.placeOf(seat);
    // Beside a plate, the row grows away from it.
    const isBeside = badge.x > plate.x + plate.width;
    const step = Math.min(25, SETS_WIDTH / Math.max(1, made.length - 1));
    made.forEach((creature, index) => {
      const home = xy(
        badge.x + (isBeside ? index : index - (made.length - 1) / 2) * step,
        badge.y + (seat === party.near ? -8 : 7),
      );
      const from = centreOf(table.layout().cloth);
      const spot = stage.tweens.point(`set ${seat} ${index}`, home, {
        from,
        durationMs: 450,
        delayMs: 150,
      });
      const size = 1 + Math.min(2, vec.distance(spot, home) / 40);
      disc(pen, spot, 13 * size, {
        fill: creature === golden ? TONES.gold : TONES.paper,
        stroke: TONES.ink,
        width: 1,
      });
      stampCreature(stage, pen, creature, spot, 0.35 * size);
    });
  });
}

/** A bubble from the asker, with an arrow to whoever is asked. After a no, it holds a rod. */
export function drawQuestion(stage: FishStage, pen: Pen, table: CardTable): void {
  const { ask, step, asks } = stage.state;
  if (!ask || (step !== 'answering' && step !== 'fishing')) return;
  const { cloth, places } = table.layout();
  const centre = xy(centreOf(cloth).x, centreOf(cloth).y + 6);
  const towards = (seat: number): number =>
    vec.angleOf(vec.subtract(at(places, seat).edge, centre));
  const scale = stage.tweens.value(`question ${step} ${step === 'fishing' ? asks : 0}`, 1, {
    from: 0.3,
    durationMs: 260,
    easing: easeBack,
  });
  placed(pen, { ...centre, scale }, () => {
    if (step === 'fishing') {
      disc(pen, xy(0, 0), 30, { fill: TONES.paper, stroke: TONES.ink, width: 2 });
      shape(pen, LINE, { stroke: TONES.ink, width: 1.6 });
      shape(pen, ROD, { stroke: '#9c5a30', width: 4 });
      disc(pen, xy(-11, 12), 4, '#5a6f94');
      return disc(pen, xy(12, -3), 5, '#f2483d');
    }
    placed(pen, { angle: towards(ask.from) }, () => {
      for (const dash of range(2))
        placed(pen, { x: 64 + 13 * dash }, () =>
          shape(pen, 'M0-10L9 0L0 10', { stroke: TONES.gold, width: 5 }),
        );
    });
    placed(pen, { angle: towards(ask.seat) }, () =>
      polygon(pen, [xy(24, -16), xy(74, 0), xy(24, 16)], TONES.paper),
    );
    box(pen, rectAround(xy(0, 0), 112, 80), 34, TONES.paper);
    stampCreature(stage, pen, ask.creature, xy(-13, 0), 1);
    text(pen, '?', xy(36, 0), { size: 44, weight: 700, color: '#f2683c' });
  });
}
