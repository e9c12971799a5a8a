/** The power bar, the aiming wheel and the spin ball. */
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
  type Pen,
  placed,
  type Rect,
  rect,
  shape,
  sphere,
  text,
  wholeOf,
} from '@playloft/engine/stage';
import { t } from '../../messages';
import { FULL_POWER } from '../../table/aiming';
import { FULL_SPIN } from '../physics';
import type { Aim, CueStage } from './aim';
import { fullPull, type Layout, SPIN_BUTTON_RADIUS, SPIN_PICKER_RADIUS } from './layout';
import { drawCue, PALETTE } from './table-art';

const WELL = { fill: fade('#0d0926', 0.8), stroke: fade('#ffffff', 0.25), width: 1.2 };
const CAPTION = { size: 11, color: '#ece7ff', outline: '#0d0926' };

function drawPowerBar(stage: CueStage, pen: Pen, layout: Layout, power: number): void {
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

/** A magnifying glass, with a minus in it while the camera is close. */
export function drawZoomButton(pen: Pen, centre: Vec, isClose: boolean): void {
  disc(pen, centre, SPIN_BUTTON_RADIUS, WELL);
  placed(pen, centre, () => {
    const glass = { stroke: '#ffffff', width: 2.4 };
    disc(pen, { x: -2, y: -2 }, 8.5, glass);
    shape(pen, isClose ? 'M4 4L10 10M-6-2H2' : 'M4 4L10 10M-6-2H2M-2-6V2', glass);
  });
}

export function drawControls(
  stage: CueStage,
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
