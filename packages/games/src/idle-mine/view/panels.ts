/** What opens over the mine, which works on behind it. */
import { at } from '@playloft/engine/rules';
import {
  centreOf,
  divide,
  glow,
  headline,
  type Pen,
  placed,
  rays,
  type Rect,
  rect,
  rectAround,
  text,
  xy,
} from '@playloft/engine/stage';
import { DEPTHS, METRES_A_DEPTH, PERK_WORDS } from '../depths';
import { bonusCost, hoursOfNightShift, LEAST_STARS, starsDue } from '../economy';
import { t } from '../messages';
import { type Bonus, BONUSES } from '../mine';
import { drawParagraph, drawWell } from './boards';
import { shortSum, shortTime } from './figures';
import { drawFind, drawFindShadow } from './finds';
import { drawSum, type Key } from './keys';
import { drawMole } from './moles';
import { landAfter, PALETTE } from './palette';
import { drawStar } from './props';
import type { MineStage } from './sight';

const { ink, cream, gold, go, dull, starlight } = PALETTE;

export type Panel =
  | { kind: 'finds' | 'stars' | 'leaving' }
  | { kind: 'find'; depth: number }
  | { kind: 'welcome'; seconds: number; worth: number };

export interface Page {
  title: string;
  keys: Key[];
  draw(pen: Pen): void;
}

const BONUS_WORDS: Record<Bonus, readonly [name: string, effect: string]> = {
  picks: [t('Sharper picks'), t('Everything earns 50% more')],
  crew: [t('Loyal crew'), t('Free managers, four shafts deeper')],
  haggling: [t('Haggling'), t('Levels cost 15% less')],
  night: [t('Night shift'), t('2 more hours of work while away')],
  jar: [t('Bug jar'), t('Glow bugs bring more cash')],
};

export function panelArea({ size }: MineStage): Rect {
  return rectAround(xy(size.width / 2, size.height / 2), 344, 388);
}

function footKey(area: Rect, words: string, color: string, choose: () => void, part?: number): Key {
  const foot = rect(area.x + 12, area.y + area.height - 58, area.width - 24, 48);
  const place = part === undefined ? foot : at(divide(foot, 2, 1, 8), part);
  return { id: words, label: words, words, color, choose, area: place, first: !part };
}

/** One large thing in a ring of light, with lines of words beneath it. */
function showpiece(
  stage: MineStage,
  paint: (pen: Pen) => void,
  story: string,
  gain: string,
): Page['draw'] {
  const area = panelArea(stage);
  const column = (y: number): Rect => rect(area.x + 22, area.y + y, area.width - 44, 0);
  return (pen) => {
    placed(pen, { x: centreOf(area).x, y: area.y + 136 }, () => {
      const angle = stage.calm ? 0 : stage.timeMs / 5000;
      placed(pen, { angle }, () => rays(pen, xy(0, 0), 120, '#ffe28a'));
      glow(pen, xy(0, 0), 90, '#fff3c0', 0.7);
      paint(pen);
    });
    drawWell(pen, rect(area.x + 12, area.y + 226, area.width - 24, 94));
    drawParagraph(pen, story, column(236), 14, cream, 'center');
    drawParagraph(pen, gain, column(276), 16, gold, 'center');
  };
}

function findsPage(stage: MineStage, panels: Panel[]): Page {
  const area = panelArea(stage);
  const { finds } = stage.state;
  const cells = divide(rect(area.x + 12, area.y + 54, area.width - 24, 266), 5, 4, 5);
  const keys = cells.map((cell, depth): Key => {
    const isFound = finds.includes(depth);
    const hint = t('Buried {metres} m down', { metres: (depth + 1) * METRES_A_DEPTH });
    const choose = (): void =>
      isFound ? void panels.push({ kind: 'find', depth }) : stage.nudge(centreOf(cell), hint);
    return {
      id: `find ${depth}`,
      label: isFound ? at(DEPTHS, depth).find : hint,
      area: cell,
      choose,
    };
  });
  return {
    title: t('Finds: {count} of {total}', { count: finds.length, total: DEPTHS.length }),
    keys: [...keys, footKey(area, t('Back'), dull, () => panels.pop())],
    draw: (pen) =>
      cells.forEach((cell, depth) => {
        drawWell(pen, cell);
        placed(pen, { ...centreOf(cell), scale: 0.52 }, () => {
          if (!finds.includes(depth)) return drawFindShadow(pen, depth, '#22120e');
          glow(pen, xy(0, 0), 56, gold, 0.45);
          drawFind(pen, depth);
        });
      }),
  };
}

function starsPage(stage: MineStage, panels: Panel[]): Page {
  const area = panelArea(stage);
  const { state } = stage;
  const rows = divide(rect(area.x + 12, area.y + 68, area.width - 24, 256), 1, BONUSES.length, 3);
  const keys = BONUSES.flatMap((bonus, index): Key[] => {
    const amount = bonusCost(state, bonus);
    if (amount === undefined) return [];
    const { x, y, width, height } = at(rows, index);
    const place = rect(x + width - 74, y + 2, 72, height - 4);
    const [name, effect] = BONUS_WORDS[bonus];
    const label = t('{name}: {effect}, for {count, plural, one {# star} other {{stars} stars}}', {
      name,
      effect,
      count: amount,
      stars: shortSum(amount),
    });
    const choose = (): void =>
      stage.attempt({ do: 'improve', bonus }, centreOf(place), t('Not enough stars'));
    const price = { amount, purse: state.stars, inStars: true };
    return [{ id: bonus, label, words: t('Buy'), color: starlight, area: place, price, choose }];
  });
  const due = starsDue(state);
  const isReady = due >= LEAST_STARS;
  const leave = (): void =>
    isReady
      ? void panels.push({ kind: 'leaving' })
      : stage.nudge(
          centreOf(area),
          t('Earn until it brings {count, plural, one {# star} other {# stars}}', {
            count: LEAST_STARS,
          }),
        );
  return {
    title: t('{count, plural, one {# star} other {{stars} stars}}', {
      count: state.stars,
      stars: shortSum(state.stars),
    }),
    keys: [
      ...keys,
      footKey(area, t('Back'), dull, () => panels.pop(), 0),
      footKey(area, t('New mine +{sum}', { sum: shortSum(due) }), isReady ? go : dull, leave, 1),
    ],
    draw(pen) {
      const words = t('Start a new mine for stars. What they buy lasts.');
      text(pen, words, xy(centreOf(area).x, area.y + 56), { size: 13, color: cream });
      BONUSES.forEach((bonus, index) => {
        const row = at(rows, index);
        const [name, effect] = BONUS_WORDS[bonus];
        const title = state.bonuses[bonus] > 0 ? `${name} · ${state.bonuses[bonus]}` : name;
        drawWell(pen, row);
        // Its key covers this until there is no more to buy.
        text(
          pen,
          t('Best', { context: 'the best so far' }),
          xy(row.x + row.width - 38, centreOf(row).y),
          { color: gold },
        );
        text(pen, title, xy(row.x + 10, row.y + 15), { size: 15, color: gold, align: 'left' });
        text(pen, effect, xy(row.x + 10, row.y + 34), {
          size: 13,
          color: cream,
          align: 'left',
          weight: 500,
        });
      });
    },
  };
}

function leavingPage(stage: MineStage, panels: Panel[]): Page {
  const area = panelArea(stage);
  const paint = (pen: Pen): void => drawStar(pen, xy(0, 4), 66);
  const story = t(
    'You leave your cash, shafts and levels. You keep your finds, stars and bonuses.',
  );
  return {
    title: t('On to {name}?', { name: landAfter(stage.state.minesLeft + 1).name }),
    keys: [
      footKey(area, t('Stay', { context: 'keep this mine' }), dull, () => panels.pop(), 0),
      footKey(area, t('Move on'), go, () => stage.attempt({ do: 'move-on' }), 1),
    ],
    draw: showpiece(
      stage,
      paint,
      story,
      t('You gain {sum} stars', { sum: shortSum(starsDue(stage.state)) }),
    ),
  };
}

export function pageOf(stage: MineStage, panels: Panel[]): Page | undefined {
  const panel = panels.at(-1);
  const closing = (words: string): Key[] => [
    footKey(panelArea(stage), words, go, () => panels.pop()),
  ];
  if (panel?.kind === 'find') {
    const { find, story, perk } = at(DEPTHS, panel.depth);
    const paint = (pen: Pen): void =>
      placed(pen, { scale: 1.5, angle: 0.05 * Math.sin(stage.timeMs / 500) }, () =>
        drawFind(pen, panel.depth),
      );
    return {
      title: find,
      keys: closing(t('Splendid!')),
      draw: showpiece(stage, paint, story, PERK_WORDS[perk]),
    };
  }
  if (panel?.kind === 'welcome') {
    const paint = (pen: Pen): void =>
      placed(pen, { x: 10, y: 66, scale: 2.5 }, () =>
        drawMole(pen, { deed: 'carry', beat: stage.timeMs / 130, who: 0 }),
      );
    const story = t(
      'The crew worked for {time} while you were away. They stop after {hours, plural, one {# hour} other {# hours}}.',
      { time: shortTime(panel.seconds), hours: hoursOfNightShift(stage.state) },
    );
    const draw = (pen: Pen): void => {
      showpiece(stage, paint, story, '')(pen);
      drawSum(pen, panel.worth, xy(stage.size.width / 2, panelArea(stage).y + 296), 28);
    };
    return { title: t('Welcome back!'), keys: closing(t('Thank you!')), draw };
  }
  return (
    panel && { finds: findsPage, stars: starsPage, leaving: leavingPage }[panel.kind](stage, panels)
  );
}

export function drawTitle(pen: Pen, { title }: Page, area: Rect): void {
  headline(pen, title, xy(centreOf(area).x, area.y + 26), { size: 26, color: gold, edge: ink });
}
