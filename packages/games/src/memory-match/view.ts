import { maxBy, range } from '@playloft/engine/rules';
import {
  type AtTable,
  box,
  centreOf,
  drawBackdrop,
  drawButtons,
  easeInOut,
  type Grid,
  gridIn,
  inset,
  type Pen,
  placed,
  pressButton,
  rect,
  type StageSize,
  type Summary,
  type Target,
  targetAt,
  thereAndBack,
  type View,
  xy,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { STICKER_NAMES } from '../kits/stickers/names';
import { t } from './messages';
import { type Cue, levelOf, type Seen, setsOf, starsOf } from './state';
import { CARD, drawCard, PALETTE } from './view/art';
import { react } from './view/effects';
import { buttonsOf, drawHeader, type MemoryStage, seatsOf } from './view/header';
import { drawSetting } from './view/settings';

/** How long a miss stays in sight, unless another card is turned first. */
const LOOK_MS = 1300;
/** A card waits on its edge until the server has said what is on it. */
const HALF_TURNED = 0.4;

/** The fullest rectangle of cards that suits the stage. */
export function gridFor({ width, height }: StageSize, count: number): Grid {
  const room = rect(14, 64, width - 28, height - 78);
  const grids = range(count)
    .filter((index) => count % (index + 1) === 0)
    .map((index) => gridIn(room, index + 1, count / (index + 1)));
  return maxBy(grids, ({ cellSize }) => cellSize) ?? gridIn(room, count);
}

function drawCards(stage: MemoryStage, pen: Pen, grid: Grid, looking: boolean): void {
  const { state, tweens } = stage;
  const { setting } = levelOf(state);
  state.cards.forEach(({ id, picture, owner, guise }, place) => {
    const isTurned = state.turned.includes(place) && (looking || !state.missed);
    const shown = owner !== null || isTurned || state.peeked.includes(place);
    const entrance = stage.fresh
      ? { from: centreOf(grid.area), delayMs: 22 * place }
      : { delayMs: 350 };
    const spot = tweens.point(`card ${id}`, grid.centre(place), {
      ...entrance,
      durationMs: stage.fresh ? 300 : 900,
      easing: easeInOut,
    });
    const turned = tweens.value(`turn ${id}`, shown && !picture ? HALF_TURNED : Number(shown), {
      durationMs: 260,
      easing: easeInOut,
    });
    const won = tweens.value(`won ${id}`, Number(owner !== null), {
      delayMs: 260,
      durationMs: 520,
      easing: easeInOut,
    });
    const size =
      (grid.cellSize / 110) *
      (1 + 0.1 * thereAndBack(turned) + 0.25 * thereAndBack(won) - 0.2 * won);
    const face = turned > 0.5 ? (picture ?? undefined) : undefined;
    // A set that is found drops its disguise.
    const shape = won > 0.5 ? undefined : guise;
    placed(
      pen,
      {
        ...spot,
        angle: won * ((id % 3) - 1) * 0.1,
        scale: xy(size * Math.max(0.02, Math.abs(2 * turned - 1)), size),
      },
      () => {
        stage.cached(
          pen,
          face ? `${face} ${shape}` : `back ${setting}`,
          inset(CARD, -5),
          (sprite) => drawCard(sprite, face, setting, shape),
        );
        if (state.peeked.includes(place))
          box(pen, CARD, 18, { stroke: PALETTE.ink, width: 5, dash: [10, 12] });
      },
    );
  });
}

function summaryOf(state: AtTable<Seen>): Summary {
  if (state.players === 'one')
    return {
      title: t('All matched!'),
      stars: starsOf(state),
      facts: [[t('Misses'), String(state.misses)]],
    };
  const seats = seatsOf(state);
  const lead = setsOf(state, 0) - setsOf(state, 1);
  const { name: winner } = seats[lead > 0 ? 0 : 1];
  const title =
    lead > 0 && state.players === 'rival' ? t('You win!') : t('{name} wins!', { name: winner });
  return {
    title: lead === 0 ? t('Half each!') : title,
    facts: seats.map(({ name }, seat) => [name, String(setsOf(state, seat))]),
  };
}

export function createView(stage: MemoryStage): View<AtTable<Seen>, Cue> {
  let missedMs = -Infinity;
  const grid = (): Grid => gridFor(stage.size, stage.state.cards.length);

  function targets(): Target[] {
    const { cards, turned, peeked, party } = stage.state;
    const reason = party.canMove ? undefined : t('Wait for your turn');
    const { cell, centre } = grid();
    return cards.map(({ picture, owner }, place) => ({
      id: String(place),
      label: listed(
        t('Card {card}: {picture}', {
          card: place + 1,
          picture:
            picture && (owner !== null || [...turned, ...peeked].includes(place))
              ? STICKER_NAMES[picture]
              : t('face down'),
        }),
        owner !== null && t('matched'),
      ),
      area: cell(place),
      choose: () => stage.attempt({ place }, centre(place), reason),
    }));
  }

  return {
    draw(pen) {
      drawBackdrop(stage, pen, (picture, area) =>
        drawSetting(picture, area, grid().area, levelOf(stage.state).setting),
      );
      drawButtons(pen, buttonsOf(stage));
      drawHeader(stage, pen);
      drawCards(stage, pen, grid(), stage.timeMs < missedMs + LOOK_MS);
    },
    cue(cue) {
      if (cue.kind === 'missed') missedMs = stage.timeMs;
      react(stage, grid(), cue);
    },
    press(point) {
      if (!pressButton(stage, buttonsOf(stage), point)) targetAt(targets(), point)?.choose();
      return undefined;
    },
    hover: (point) => grid().indexAt(point) !== undefined,
    targets: () => [...targets(), ...buttonsOf(stage)],
    coach() {
      const { setSize, breezy, guises } = levelOf(stage.state);
      if (guises && stage.fresh) return { words: t('The same friend, in another disguise') };
      const words = breezy
        ? t('Find {size, plural, =2 {two} other {three}} the same. Mind the breeze!', {
            size: setSize,
          })
        : t('Find {size, plural, =2 {two} other {three}} the same', { size: setSize });
      return stage.fresh
        ? {
            words,
            path: [grid().centre(0)],
          }
        : undefined;
    },
    summary: () => summaryOf(stage.state),
    endHoldMs: 1400,
  };
}
