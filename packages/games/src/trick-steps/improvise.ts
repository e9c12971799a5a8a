/** Makes up an act from two gags and an ending. Each brings its own part of the way through. */
import { range, type Rng } from '@playloft/engine/rules';
import { scriptOf } from './levels';
import { type Script, STAGE } from './state';

interface Gag {
  /** Its props, about the middle of the jump that clears it. */
  props(middle: number): string;
  /** Where it needs a gap in the floor, from that middle. */
  gap?: readonly [from: number, to: number];
  /** The beats that carry her the length of a jump past it, and back. */
  there: string;
  back: string;
}

const LEAP = { there: '5222', back: '3000' };
const GAGS: readonly Gag[] = [
  { ...LEAP, gap: [-0.7, 0.7], props: (x) => `block ${x - 0.7},7,1.4 >${x - 1.4}:0,3,12` },
  { ...LEAP, gap: [-0.55, 1.65], props: (x) => `block ${x - 0.55},7,1.1 >${x - 1.5}:1.1,0,10` },
  { ...LEAP, props: (x) => `spikes ${x - 0.5},7.6,1 >${x - 1.3}:0,-0.6,10` },
  { ...LEAP, props: (x) => `spikes ${x + 0.7},7,1 >${x - 1.6}:-1.2,0,9` },
  { ...LEAP, there: '1115222', props: (x) => `block ${x - 0.45},-2,0.9,0.7 >${x - 1.3}:0,8.3,24` },
  {
    there: '2222',
    back: '0000',
    props: (x) =>
      `spikes ${x - 0.6},7,1.2 >${x - 1.5}:0,0.6,12; spikes ${x - 1.2},-1,2.4 ^${x - 2.2}:0,6.4,30`,
  },
];
const ENDINGS = ['stays', 'hops', 'runs'] as const;

const START_X = 0.8;
const DOOR_X = 9.7;
const STEPS_A_BEAT = 0.576;
const BEATS = { jump: 4, toDoor: 16 };
/** From where she leaves the ground to the top of her jump. */
const TO_MIDDLE = 1.43;

/** A gag, and how many beats of running lie before it. */
interface Turn {
  gag: Gag;
  beat: number;
}
type Bill = readonly [first: Turn, second: Turn, ending: (typeof ENDINGS)[number]];

const turnsAt = (beats: number[]): Turn[] =>
  beats.flatMap((beat) => GAGS.map((gag) => ({ gag, beat })));
const placeAt = (beat: number): number => START_X + beat * STEPS_A_BEAT;

export const BILLS: readonly Bill[] = turnsAt([2, 3]).flatMap((first) =>
  turnsAt([9, 10])
    .filter(({ gag }) => gag !== first.gag)
    .flatMap((second) => ENDINGS.map((ending): Bill => [first, second, ending])),
);

function floorUnder(turns: readonly Turn[]): string[] {
  const gaps = turns.flatMap(
    ({ gag, beat }) => gag.gap?.map((edge) => placeAt(beat) + TO_MIDDLE + edge) ?? [],
  );
  const edges = [0, ...gaps, STAGE.width];
  return range(edges.length / 2).map((stretch) => {
    const [from = 0, to = 0] = edges.slice(2 * stretch);
    return `block ${from},7,${to - from}`;
  });
}

function scriptFor([first, second, ending]: Bill): Script {
  const toDoor = BEATS.toDoor - second.beat - BEATS.jump;
  const { tricks, beats } = {
    stays: { tricks: '', beats: '' },
    hops: { tricks: ' >9:0,-1.5,14', beats: '4' },
    runs: {
      tricks: ` >9:0,-4,14 >0:${placeAt(second.beat) - 0.25 - DOOR_X},0,16 >0:0,4,14`,
      beats: '0'.repeat(toDoor) + second.gag.back,
    },
  }[ending];
  const props = [
    ...[first, second].map(({ gag, beat }) => gag.props(placeAt(beat) + TO_MIDDLE)),
    ...floorUnder([first, second]),
    `door ${DOOR_X},7${tricks}`,
  ];
  const answer = [
    '2'.repeat(first.beat),
    first.gag.there,
    '2'.repeat(second.beat - first.beat - BEATS.jump),
    second.gag.there,
    '2'.repeat(toDoor),
    beats,
  ];
  return scriptOf(props.join('; '), answer.join(''));
}

export function improvise(rng: Rng): Script {
  return scriptFor(rng.pick(BILLS));
}
