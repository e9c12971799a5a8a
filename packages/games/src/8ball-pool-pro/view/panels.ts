/** What surrounds the table: the two players, the power bar, the aiming wheel and the spin ball. */
import { range, type Vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  clipped,
  disc,
  downward,
  easeBack,
  fade,
  inset,
  line,
  lookIn,
  nameAt,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  shape,
  sphere,
  text,
  wholeOf,
} from '@playloft/engine/stage';
import { drawPlate } from '../../kits/rivals/view/plate';
import type { Animal, Mood } from '../../kits/rivals/view/portrait';
import { FULL_POWER } from '../../kits/table/aiming';
import { t } from '../messages';
import type { Options } from '../meta';
import { FULL_SPIN } from '../physics';
import { targetsFor } from '../referee';
import { groupOfSeat } from '../match';
import { rivalOf } from '../rules';
import type { Aim, PoolStage, Shown } from './aim';
import { drawBall } from './ball-art';
import { fullPull, type Layout, SPIN_BUTTON_RADIUS, SPIN_PICKER_RADIUS } from './layout';
import { drawCue, PALETTE } from './table-art';

const FACES: Record<Options['opponent'], Animal> = {
  rookie: 'rabbit',
  regular: 'bear',
  pro: 'tiger',
  friend: 'panda',
};
const WELL = { fill: fade('#0d0926', 0.8), stroke: fade('#ffffff', 0.25), width: 1.2 };
const CAPTION = { size: 11, color: '#d5ccff' };

export function nameOf(state: Shown, seat: number): string {
  const usual = rivalOf(state)?.name ?? t('Player {number}', { number: seat + 1 });
  return nameAt(state.party, seat, usual);
}

function moodOf({ step, thought, seat: playing, inHand, isBreak }: Shown, seat: number): Mood {
  if (step.kind === 'over') return step.winner === seat ? 'happy' : 'sad';
  if (inHand && !isBreak && seat !== playing) return 'sad';
  return seat === playing && thought ? 'thinking' : 'calm';
}

export function drawPlayers(stage: PoolStage, pen: Pen, { plates }: Layout): void {
  const { state } = stage;
  plates.forEach((area, seat) => {
    const { x, y } = drawPlate(stage, pen, area, {
      name: nameOf(state, seat),
      animal: seat === 0 ? 'fox' : FACES[state.opponent ?? 'friend'],
      mood: moodOf(state, seat),
      picture: state.party.faces?.[seat],
      active: seat === state.seat,
      color: seat === 0 ? '#2f7de1' : '#c9426b',
    });
    const group = groupOfSeat(state, seat);
    const left = group ? targetsFor(state.balls, group) : [];
    const spacing = (area.x + area.width - 12 - x) / 7;
    const spotOf = (place: number): Vec => ({ x: x + (place + 0.5) * spacing, y });
    for (const place of range(7)) disc(pen, spotOf(place), 6, fade('#ffffff', 0.1));
    left.forEach((number, place) => {
      placed(pen, stage.tweens.point(`rack ${seat} ${number}`, spotOf(place)), () => {
        const middle = { x: 0, y: 0 };
        stage.cached(pen, `icon ${number}`, rectAround(middle, 16), (sprite) =>
          drawBall(sprite, number, middle, 7.5),
        );
      });
    });
  });
}

function drawPowerBar(stage: PoolStage, pen: Pen, layout: Layout, power: number): void {
  const bar = layout.powerBar;
  const pulled = (fullPull(layout) * power) / FULL_POWER;
  const inner = inset(bar, 3);
  box(pen, bar, 15, WELL);
  clipped(pen, inner, 12, () => {
    const heat = downward(pen, { ...inner, height: fullPull(layout) }, [
      '#35d98a',
      '#ffd23f',
      '#ff4d6d',
    ]);
    placed(pen, { opacity: 0.22 }, () => box(pen, inner, 0, heat));
    box(pen, { ...inner, height: pulled + 8 }, 0, heat);
    placed(
      pen,
      {
        x: centreOf(bar).x,
        y: inner.y + 10 + pulled,
        angle: -Math.PI / 2,
        scale: { x: 2.2, y: 3.6 },
      },
      () => {
        const look = lookIn('cue');
        if (look) look.paint(pen, rect(-120, -4, 120, 8));
        else stage.cached(pen, 'bar cue', rect(-120, -3, 121, 6), drawCue);
      },
    );
  });
  text(
    pen,
    power > 0 ? `${Math.round(power)}%` : t('Power', { context: 'of a shot' }),
    { x: centreOf(bar).x, y: bar.y - 10 },
    CAPTION,
  );
}

function drawWheel(pen: Pen, wheel: Rect, angle: number): void {
  const { x, y } = centreOf(wheel);
  box(pen, wheel, 13, { ...WELL, fill: downward(pen, wheel, ['#120d2e', '#5a4fa8', '#120d2e']) });
  for (const notch of range(40)) {
    const around = (notch / 40) * 2 * Math.PI + angle * 17;
    const level = y + Math.sin(around) * (wheel.height / 2 - 8);
    if (Math.cos(around) > 0)
      line(
        pen,
        [
          { x: x - 7, y: level },
          { x: x + 7, y: level },
        ],
        fade('#ffffff', 0.7 * Math.cos(around)),
        1.5,
      );
  }
  text(pen, t('Aim', { context: 'a direction' }), { x, y: wheel.y + wheel.height + 11 }, CAPTION);
}

function drawSpinBall(pen: Pen, centre: Vec, radius: number, spin: Vec): void {
  const reach = (radius * 0.75) / FULL_SPIN;
  sphere(pen, centre, radius, PALETTE.ivory);
  placed(pen, { ...centre, scale: radius / 20 }, () =>
    shape(pen, 'M-15 0h30M0-15v30', { stroke: fade('#17131f', 0.15), width: 0.5 }),
  );
  disc(
    pen,
    { x: centre.x + spin.x * reach, y: centre.y - spin.y * reach },
    2 + radius * 0.13,
    '#ee2b3b',
  );
}

export function drawControls(
  stage: PoolStage,
  pen: Pen,
  layout: Layout,
  aim: Aim | undefined,
): void {
  const { spinButton } = layout;
  const spin = aim?.spin ?? { x: 0, y: 0 };
  placed(pen, { opacity: stage.tweens.value('controls', aim ? 1 : 0.3) }, () => {
    drawPowerBar(
      stage,
      pen,
      layout,
      stage.tweens.value('power', aim?.power ?? 0, { durationMs: 60 }),
    );
    drawWheel(pen, layout.wheel, aim?.angle ?? 0);
    drawSpinBall(pen, spinButton, SPIN_BUTTON_RADIUS, spin);
    text(
      pen,
      t('Spin', { context: 'on the cue ball' }),
      { x: spinButton.x, y: spinButton.y + SPIN_BUTTON_RADIUS + 10 },
      CAPTION,
    );
  });

  const open = stage.tweens.value('picker', aim?.pickingSpin ? 1 : 0);
  if (open === 0) return;
  const centre = centreOf(wholeOf(stage.size));
  placed(pen, { opacity: open }, () => {
    box(pen, inset(wholeOf(stage.size), -10), 0, fade('#0d0926', 0.7));
    drawSpinBall(pen, centre, SPIN_PICKER_RADIUS * easeBack(open), spin);
    text(pen, t('Follow through'), { x: centre.x, y: centre.y - SPIN_PICKER_RADIUS - 16 });
    text(pen, t('Draw back'), { x: centre.x, y: centre.y + SPIN_PICKER_RADIUS + 16 });
  });
}
