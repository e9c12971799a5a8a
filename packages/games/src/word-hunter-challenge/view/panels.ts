/** The lantern that burns down, the way to the stars, and the notebook of words. */
import { at, TICKS_PER_SECOND } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  clipped,
  easeBack,
  fade,
  formatScore,
  inset,
  ORIGIN,
  type Pen,
  placed,
  pulse,
  rect,
  shifted,
  star,
  text,
  textWidth,
} from '@playloft/engine/stage';
import { drawBar } from '../../kits/gauges/view/gauges';
import type { Find } from '../grid';
import { huntOf, starGoals } from '../hunts';
import { t } from '../messages';
import { drawLantern, PALETTE } from './art';
import type { Layout } from './layout';
import type { HuntStage } from './trace';

const LOW_SECONDS = 10;
const LINE_HEIGHT = 22;

export function drawTimer({ state, timeMs }: HuntStage, pen: Pen, { lantern }: Layout): void {
  const seconds = state.ticksLeft / TICKS_PER_SECOND;
  const low = seconds <= LOW_SECONDS;
  placed(pen, { ...lantern, scale: 1 + (low ? 0.08 * pulse(timeMs, 1000) : 0) }, () => {
    drawLantern(pen, Math.min(1, seconds / huntOf(state).seconds), low ? '#ff6a4d' : PALETTE.lamp);
    text(
      pen,
      String(Math.ceil(seconds)),
      { x: 0, y: 3 },
      { size: 22, weight: 700, outline: PALETTE.ink },
    );
  });
}

export function drawGoal({ state, tweens }: HuntStage, pen: Pen, { goalBar: bar }: Layout): void {
  const goals = starGoals(huntOf(state));
  const most = at(goals, goals.length - 1);
  const share = tweens.value('goal', Math.min(1, state.score / most), { durationMs: 450 });
  box(pen, inset(bar, -3), 11, {
    fill: fade('#03140f', 0.7),
    stroke: fade('#ffffff', 0.25),
    width: 1.2,
  });
  drawBar(pen, bar, share, '#7fe88f');
  goals.forEach((goal, index) => {
    const earned = state.score >= goal;
    const scale = tweens.value(`star ${index}`, earned ? 1.25 : 1, {
      easing: easeBack,
      durationMs: 400,
    });
    const x = bar.x + (bar.width * goal) / most - 4;
    placed(pen, { x, y: centreOf(bar).y, scale }, () =>
      star(pen, ORIGIN, 12, {
        fill: earned ? PALETTE.lamp : '#39605a',
        stroke: '#03140f',
        width: 2,
      }),
    );
    text(pen, formatScore(goal), { x, y: bar.y - 16 }, { size: 12, outline: '#03140f' });
  });
}

/** Newest first. Once time is up it shows the best words that got away instead. */
export function drawNotebook(
  { state }: HuntStage,
  pen: Pen,
  { notebook: page }: Layout,
  missed: readonly Find[] | undefined,
): void {
  const finds = missed ?? state.found.toReversed();
  const heading = missed ? t('You missed') : t('Found: {count}', { count: finds.length });
  const lettering = { size: 14, color: PALETTE.ink, align: 'left' } as const;
  box(pen, shifted(page, 1, 4), 12, fade('#03140f', 0.4));
  box(pen, page, 12, PALETTE.paper);
  for (let y = page.y + 28; y < page.y + page.height - 6; y += LINE_HEIGHT)
    box(pen, rect(page.x + 8, y, page.width - 16, 1), 0, fade(PALETTE.ink, 0.15));
  text(
    pen,
    heading,
    { x: page.x + 12, y: page.y + 17 },
    { ...lettering, weight: 700, color: '#b3401f' },
  );

  const spot = { x: page.x + 24 + textWidth(pen, heading, lettering), y: page.y + 17 };
  clipped(pen, page, 12, () => {
    for (const { word } of finds) {
      const width = textWidth(pen, word, lettering);
      if (spot.x + width > page.x + page.width - 10)
        Object.assign(spot, { x: page.x + 12, y: spot.y + LINE_HEIGHT });
      if (spot.y > page.y + page.height - 8) return;
      text(pen, word, spot, lettering);
      spot.x += width + 11;
    }
  });
}
