/**
 * The acts. A prop is its kind and its place: a block has a width and a height too, spikes a width,
 * and spikes and doors stand on their place. Its tricks follow in order. `>4:0,3,12` is "when she is
 * past 4, slide by (0, 3) at 12 steps a second". `<` waits until she is back before that mark, and
 * `^` until she is past it in a jump.
 */
import { t } from './messages';
import type { Plan, Script, Trick } from './state';

type Level = Script & { name: string };

function trickOf(word: string): Trick {
  const [mark = 0, x = 0, y = 0, speed = 0] = word.slice(1).split(/[:,]/).map(Number);
  return { when: word.charAt(0), mark, shift: { x, y }, speed };
}

function planOf(words: string): Plan {
  const [kind, numbers = '', ...rest] = words.split(' ');
  const [x = 0, y = 0, width = 1, height = 2] = numbers.split(',').map(Number);
  const tricks = rest.map(trickOf);
  if (kind === 'spikes') return { kind, x, y: y - 0.5, width, height: 0.5, tricks };
  if (kind === 'door') return { kind, x, y: y - 1.5, width, height: 1.5, tricks };
  return { kind: 'block', x, y, width, height, tricks };
}

export function scriptOf(props: string, answer: string): Script {
  return { props: props.split('; ').map(planOf), answer };
}

function act(name: string, props: string, answer: string): Level {
  return { name, ...scriptOf(props, answer) };
}

const FLOOR = 'block 0,7,11';
const EXIT = 'door 9.7,7';

export const LEVELS: readonly Level[] = [
  act(
    t('Trapdoor'),
    `block 0,7,6; block 6,7,1.5 >5.2:0,3,12; block 7.5,7,3.5; ${EXIT}`,
    '2222222225222222',
  ),
  act(
    t('Encore'),
    `block 0,7,3; block 3,7,1.4 >2.3:0,3,12; block 4.4,7,3; block 7.4,7,1.4 >6.9:0,3,14; block 8.8,7,2.2; ${EXIT}`,
    '2222522222225222',
  ),
  act(
    t('Point Taken'),
    `spikes 4,7,1; spikes 7.6,7.6,1 >6.7:0,-0.6,10; ${FLOOR}; ${EXIT}`,
    '2222522222252222',
  ),
  act(
    t('Stage Fright'),
    `spikes 5,7.6,1 >8:0,-0.6,10; ${FLOOR}; door 9.7,7 >8.4:0,-4,14 >0:-9.5,0,16 >0:0,4,14`,
    '22222222222220000300000000',
  ),
  act(
    t('Sandbag'),
    `${FLOOR}; block 4.5,-2,1.5,1.4 >3.6:0,7.6,22; spikes 8,7,0.8; ${EXIT}`,
    '22222422222225222',
  ),
  act(t('Sidestep'), `spikes 5,7,1 ^3.4:1.4,0,9; ${FLOOR}; ${EXIT}`, '2222522252222222'),
  act(
    t('The Hole Moves'),
    `block -3,7,8 ^3.8:1.5,0,10; block 6.5,7,6 ^3.8:1.5,0,10; ${EXIT}`,
    '2222252222522222',
  ),
  act(
    t('Exit, Pursued'),
    `spikes -1.5,7,1.4 >2:12,0,4.4; ${FLOOR}; block 4.5,6,1,1; block 7.5,7,1,1 >6.4:0,-1,10; ${EXIT}`,
    '2222252222522222',
  ),
  act(
    t('Going Up'),
    `spikes 4.5,2.6,2; block 4.5,2.6,2,0.4; block 0,7,4; block 4,7,3,2 >4.3:0,-4,10 >0:0,4,3; block 7,7,4; spikes 7,7,1; ${EXIT}`,
    '2222220052222222252222',
  ),
  act(
    t('Stepping Stones'),
    `block 0,7,2.5; block 3.6,7,1.2 >3.7:0,3,3; block 5.9,7,1.2 >5.9:0,3,4; block 8.2,7,2.8 ^7.2:0.6,0,8; ${EXIT}`,
    '5222522222252222',
  ),
  act(
    t('The Balcony'),
    `${FLOOR}; block 4,5.8,1.5,0.5; block 6.4,4.6,1.5,0.5 >6.6:0,1.6,3; block 9,3.8,2,0.5; spikes 5.5,7,5.5; door 9.7,3.8`,
    '2222522252225222',
  ),
  act(
    t('Do Not Jump'),
    `spikes 4,7,1.2 >3.3:0,0.6,12; spikes 3.6,-1,2.4 ^2.6:0,6.4,30; spikes 8,7.6,1 >7:0,-0.6,10; ${FLOOR}; ${EXIT}`,
    '2222222222252222',
  ),
  act(
    t('Understudy'),
    `spikes 11,7,1 >3:-12,0,5; spikes 12.5,7,1 >5.5:-14,0,7; ${FLOOR}; ${EXIT}`,
    '2222222252225222',
  ),
  act(
    t('Bringing the House Down'),
    `${FLOOR}; block 3,-2,1.2,1.2 >2.3:0,7.8,24; block 5.6,-2,1.2,1.2 >5:0,7.8,24; block 8.1,-2,1.2,1.2 >7.5:0,7.8,24; ${EXIT}`,
    '2223222222322222322222',
  ),
  act(
    t('Pull the Rug'),
    `block 0,7,2; block 2,7,6.5 >3:-6.5,0,1.3; block 8.5,7,2.5; spikes 5,7,0.8 >3:-6.5,0,1.3; ${EXIT}`,
    '2222252222252222',
  ),
  act(
    t('There and Back'),
    'block 0,7,3; block 3,7,1.4 >8:0,0.01,1 <5.1:0,3,14; block 4.4,7,2; block 6.4,7,1.4 >5.7:0,3,14; block 7.8,7,3.2; door 9.7,7 >8.6:0,-4,14 >0:-9.5,0,16 >0:0,4,14',
    '2222222222522200030000030000',
  ),
  act(
    t('The Wall'),
    `block 0,7,3; block 4.4,7,6.6; block 8,5.8,1,1.2 >5.4:-4.5,0,5; spikes 8.2,7.6,0.8 >7.2:0,-0.6,10; ${EXIT}`,
    '2222522252225222',
  ),
  act(
    t('Upstaged'),
    `spikes 7.5,7.6,3.5 >7:0,-0.6,3; ${FLOOR}; block 3,5.7,1.5,0.5; block 5.4,4.5,1.5,0.5 >5.8:0,1,2; block 8,4,3,0.5; door 9.7,7 >6:0,-3,12`,
    '5222225222252222',
  ),
  act(
    t('Comic Timing'),
    `spikes 3,7.6,1 >2.1:0,-0.6,10; spikes 6.2,7,0.9 ^4.8:1.2,0,9; block 0,7,11; block 8.4,-2,1.1,1.2 >7.9:0,7.8,20; ${EXIT}`,
    '2252225222512232222',
  ),
  act(
    t('Grand Finale'),
    'spikes 5.2,7.6,0.8 >8.4:0,-0.6,10; block 0,7,2.6; block 2.6,7,1.3 >1.9:0,3,14; block 3.9,7,3.3; block 7.2,7,1.2 >6.5:0,3,14; block 8.4,7,2.6; block 1.3,-2,1.1,1.2 >8.4:0,0.01,1 <3.2:0,7.8,18; door 9.7,7 >8.9:0,-4,14 >0:-9.6,0,16 >0:0,4,14',
    '2225222222522230003000300140000',
  ),
];

/** The level after the last is made up from the seed. */
export const IMPROVISED = LEVELS.length + 1;
