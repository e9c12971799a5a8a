/** The fighters, with their health, their states and what they mean to do. */
import type { Vec } from '@playloft/engine/rules';
import {
  box,
  formatScore,
  oval,
  type Pen,
  placed,
  rect,
  rectAround,
  type Stage,
  type StageSize,
  text,
  thereAndBack,
  xy,
} from '@playloft/engine/stage';
import { sentences } from '@playloft/engine/words';
import { INK } from '../../kits/arcade/view/toon';
import { drawMeter } from '../../kits/gauges/view/gauges';
import { type Puppet, stamp } from '../../kits/puppets/view/puppet';
import type { Intent } from '../beasts';
import { intentOf } from '../fight';
import { t } from '../messages';
import type { Move } from '../rules';
import type { Fight, Fighter, Foe, State } from '../state';
import { BESTIARY, CLIMBER_ART } from './cast';
import type { Icon } from './icons';
import { drawIcon, TILE_HEIGHT } from './tiles';
import { phrasesOf } from './words';

/** The hero's key in `Lunges`. */
export const HERO = -1;
/** When each fighter last lunged, or will. */
export type Lunges = Map<number, number>;
type Badge = readonly [icon: Icon, amount: number | string | undefined];
const LUNGE_MS = 260;

export const tableTop = ({ height, portrait }: StageSize): number =>
  height - (portrait ? 2 : 1) * (TILE_HEIGHT + 6) - 54;
export const groundOf = (size: StageSize): number => tableTop(size) - 42;

export function feetOf(size: StageSize, place: number, count: number): Vec {
  const { width, portrait } = size;
  if (place === HERO) return xy(portrait ? 50 : width * 0.24, groundOf(size));
  return xy(
    (portrait ? width * 0.645 : width * 0.66) +
      (place - (count - 1) / 2) * (portrait ? (count > 2 ? 84 : 112) : 130),
    groundOf(size),
  );
}

function drawBadges(
  stage: Stage<State, Move>,
  pen: Pen,
  badges: readonly Badge[],
  centre: Vec,
  side: number,
  plate: string,
): void {
  const shown = badges
    .filter(([, amount]) => amount)
    .map(([icon, amount = 0]) => ({
      icon,
      words: typeof amount === 'number' ? formatScore(amount) : amount,
    }));
  const widths = shown.map(({ words }) => side + 0.46 * side * words.length + 1);
  const total = widths.reduce((all, width) => all + width, 0);
  let x = Math.max(5, centre.x - total / 2);
  if (total > 0)
    box(pen, rect(x - 3, centre.y - side / 2 - 2, total + 8, side + 4), side / 2, plate);
  shown.forEach(({ icon, words }, index) => {
    drawIcon(stage, pen, icon, x + side / 2, centre.y, side);
    text(pen, words, xy(x + side, centre.y + 1), { size: side * 0.8, weight: 700, align: 'left' });
    x += widths[index] ?? 0;
  });
}

function badgesOf({ hit, times, block, might, heal, weak, daze }: Intent): Badge[] {
  return [
    ['axe', hit !== undefined && times ? `${hit}×${times}` : hit],
    ['shield', block],
    ['cheese', might],
    ['heart', heal],
    ['drop', weak],
    ['swirl', daze],
  ];
}

function statesOf({ block, might, weak, daze }: Fighter): string {
  return sentences(
    block > 0 && t('Block {amount}', { amount: block }),
    might > 0 && t('Might adds {might} to each blow', { might }),
    weak > 0 && t('Weak: deals a quarter less'),
    daze > 0 && t('Dazed: takes half as much again'),
  );
}

export function describeFoe(state: State, foe: Foe): string {
  const { hit, times = 1, block, might, heal, weak, daze } = intentOf(state, foe);
  const standing = t('{name}, {health} health', {
    name: BESTIARY[foe.kind].name,
    health: foe.health,
  });
  return sentences(
    standing,
    !!hit && t('It will hit for {damage}', { damage: hit * times }),
    !!block && t('It will block {block}', { block }),
    !!might && t('It will gain {might} might', { might }),
    !!heal && t('It will heal {heal}', { heal }),
    !!weak && t('It will weaken you'),
    !!daze && t('It will daze you'),
    foe.frost > 0 && t('Frost hurts it for {frost} first', { frost: foe.frost }),
    statesOf(foe),
  );
}

export function describeHero(
  { hero }: State,
  { grit, spikes, shelter, knack, winter }: Fight,
): string {
  return sentences(
    t('You have {health} health', { health: hero.health }),
    statesOf(hero),
    ...phrasesOf({ grit, spikes, shelter, knack, winter }),
  );
}

export function drawFighters(
  stage: Stage<State, Move>,
  pen: Pen,
  fight: Fight,
  target: number,
  lunges: Lunges,
): void {
  const { state, size, timeMs, tweens } = stage;

  function drawOne(
    place: number,
    name: string,
    art: Puppet,
    scale: number,
    fighter: Fighter,
    more: readonly Badge[],
  ): void {
    const feet = feetOf(size, place, fight.foes.length);
    const share = (timeMs - (lunges.get(place) ?? -LUNGE_MS)) / LUNGE_MS;
    const lunge = share > 0 && share < 1 ? thereAndBack(share) * (place === HERO ? 34 : -44) : 0;
    const breath = 1 + 0.018 * Math.sin(timeMs / 380 + place);
    placed(pen, { x: feet.x + lunge, y: feet.y, scale: xy(1, breath) }, () =>
      stamp(stage, pen, name, art, {
        x: 0,
        y: -44 * scale,
        scale,
        phase: lunge === 0 ? timeMs / 1800 : 0.25,
      }),
    );
    const health = tweens.value(`health ${place}`, fighter.health);
    drawMeter(
      pen,
      rectAround(xy(feet.x, feet.y + 10), 74, 17),
      health / fighter.full,
      fighter.block > 0 ? '#4f9ff0' : '#f0506a',
      formatScore(fighter.health),
    );
    drawBadges(
      stage,
      pen,
      [
        ['shield', fighter.block],
        ['cheese', fighter.might],
        ['drop', fighter.weak],
        ['swirl', fighter.daze],
        ...more,
      ],
      xy(feet.x, feet.y + 30),
      16,
      '#251a3fb0',
    );
  }

  drawOne(HERO, state.climber, CLIMBER_ART[state.climber], size.portrait ? 0.95 : 1.2, state.hero, [
    ['mitten', fight.grit],
    ['burr', fight.spikes],
    ['tent', fight.shelter],
    ['rope', fight.knack],
    ['wind', fight.winter],
  ]);
  fight.foes.forEach((foe, place) => {
    if (foe.health === 0) return;
    const { art, size: bulk } = BESTIARY[foe.kind];
    const feet = feetOf(size, place, fight.foes.length);
    const scale = Math.min(bulk * (size.portrait ? 1 : 1.15), (feet.y - 68) / 92);
    const intent = intentOf(state, foe);
    if (place === target && fight.foes.length > 1)
      oval(pen, xy(feet.x, feet.y - 4), 40, 11, { fill: '#ffe14d80', stroke: INK, width: 2 });
    drawOne(place, foe.kind, art, scale, foe, [['flake', foe.frost]]);
    drawBadges(
      stage,
      pen,
      badgesOf(intent),
      xy(feet.x, feet.y - 92 * scale - 12),
      21,
      intent.hit ? '#c21f3fe0' : '#3d3a78e0',
    );
  });
}
