/** Her team's cards, the counters, and the sheet on which she chooses the team. */
import { at, TICKS_PER_SECOND } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  divide,
  drawButtons,
  formatScore,
  inset,
  type Pen,
  type Rect,
  rect,
  rectAround,
  type Stage,
  type Target,
  text,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawTally } from '../../kits/arcade/view/tally';
import { INK } from '../../kits/arcade/view/toon';
import { drawMeter } from '../../kits/gauges/view/gauges';
import { stamp } from '../../kits/puppets/view/puppet';
import { type AnimalId, ANIMALS, knownOn } from '../animals';
import { t } from '../messages';
import type { Move } from '../rules';
import { type State, teamSize } from '../state';
import { FLOCK } from './flock';
import { gardenOf } from './garden';
import { EGG, ROGUES } from './props';

type FarmStage = Stage<State, Move>;

export interface Card extends Target {
  kind: AnimalId;
}

export function cardsIn(
  kinds: readonly AnimalId[],
  areas: readonly Rect[],
  choose: (kind: AnimalId) => void,
): Card[] {
  return kinds.map((kind, index) => {
    const { name, note } = FLOCK[kind];
    return {
      id: kind,
      kind,
      label: t('{name}, for {price} eggs: {note}', { name, note, price: ANIMALS[kind].price }),
      area: at(areas, index),
      choose: () => choose(kind),
    };
  });
}

function drawCard(
  stage: FarmStage,
  pen: Pen,
  { kind, area }: Card,
  isOn: boolean,
  isFaint: boolean,
): void {
  const { x } = centreOf(area);
  box(pen, area, 9, {
    fill: isFaint ? '#b8a898' : isOn ? '#fff3a8' : '#fff8ea',
    stroke: isOn ? '#1fb85a' : '#6b4226',
    width: isOn ? 4 : 1.5,
  });
  stamp(stage, pen, kind, FLOCK[kind].art, { x, y: area.y + area.height / 2 - 7, scale: 0.46 });
  text(pen, formatScore(ANIMALS[kind].price), xy(x, area.y + area.height - 9), {
    size: 14,
    weight: 700,
    color: INK,
  });
}

export function drawTray(
  stage: FarmStage,
  pen: Pen,
  cards: readonly Card[],
  held: AnimalId | undefined,
  buttons: readonly Button[],
): void {
  const { state, size } = stage;
  box(pen, inset(gardenOf(size).tray, -2), 8, { fill: '#b9814f', stroke: '#6b4226', width: 3 });
  for (const card of cards) {
    const { price, rest } = ANIMALS[card.kind];
    const left =
      Math.max(0, (state.restsUntil[card.kind] ?? 0) - state.steps) / (rest * TICKS_PER_SECOND);
    drawCard(stage, pen, card, card.kind === held, price > state.eggs);
    if (left > 0) box(pen, { ...card.area, height: card.area.height * left }, 9, '#2b214490');
  }
  drawTally(pen, xy(size.portrait ? 48 : 64, 22), formatScore(state.eggs), () =>
    stamp(stage, pen, 'egg', EGG, { x: 0, y: 0, scale: 0.4 }),
  );
  drawMeter(
    pen,
    rect(size.width / 2 - 82, 10, 124, 24),
    state.wave / state.waves.length,
    '#f0782e',
    t('Wave {wave}/{waves}', { wave: state.wave, waves: state.waves.length }),
  );
  drawButtons(pen, buttons);
}

function sheetOf({ size, state }: FarmStage): { frame: Rect; areas: Rect[] } {
  const columns = size.portrait ? 6 : 11;
  const rows = Math.ceil(knownOn(state.level).length / columns);
  const frame = rectAround(centreOf(wholeOf(size)), 56 * columns + 14, 62 * rows + 232);
  return {
    frame,
    areas: divide(
      rect(frame.x + 9, frame.y + 112, frame.width - 18, 62 * rows - 4),
      columns,
      rows,
      4,
    ),
  };
}

export function musterOf(
  stage: FarmStage,
  choose: (kind: AnimalId) => void,
): { cards: Card[]; begin: Button } {
  const { frame, areas } = sheetOf(stage);
  const area = rectAround(xy(centreOf(frame).x, frame.y + frame.height - 34), 190, 48);
  const begin = {
    id: 'begin',
    label: t('Open the gate'),
    area,
    color: '#22a852',
    first: true,
    choose: () => stage.attempt({ do: 'begin' }, centreOf(area), t('Choose an animal first')),
  };
  return { cards: cardsIn(knownOn(stage.state.level), areas, choose), begin };
}

export function drawMuster(
  stage: FarmStage,
  pen: Pen,
  { cards, begin }: ReturnType<typeof musterOf>,
  shown: AnimalId,
): void {
  const { state } = stage;
  const { frame } = sheetOf(stage);
  const { x } = centreOf(frame);
  const raiders = [...new Set(state.waves.flat().map(({ kind }) => kind))];
  box(pen, frame, 18, { fill: '#f5dfb5', stroke: '#8a5a34', width: 5 });
  text(pen, t('Today’s raiders'), xy(x, frame.y + 19), { size: 16, weight: 700, color: INK });
  raiders.forEach((kind, index) =>
    stamp(stage, pen, kind, ROGUES[kind].art, {
      x: x + 52 * (index - (raiders.length - 1) / 2),
      y: frame.y + 56,
      scale: 0.54,
      phase: stage.timeMs / 900,
    }),
  );
  text(
    pen,
    t('Your team: {count} of {most}', { count: state.team.length, most: teamSize(state) }),
    xy(x, frame.y + 97),
    { size: 16, weight: 700, color: INK },
  );
  for (const card of cards)
    drawCard(stage, pen, card, state.team.includes(card.kind), !state.team.includes(card.kind));
  text(pen, FLOCK[shown].name, xy(x, frame.y + frame.height - 103), {
    size: 19,
    weight: 700,
    color: '#b8470f',
  });
  text(pen, FLOCK[shown].note, xy(x, frame.y + frame.height - 80), {
    size: 15,
    color: INK,
    maxWidth: 330,
  });
  drawButtons(pen, [begin]);
}
