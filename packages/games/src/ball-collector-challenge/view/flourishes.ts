/** The sounds and sparks that go with each cue. */
import { at, vec, type Vec } from '@playloft/engine/rules';
import { easeOut, placed, type Sound, sounds, type Stage, xy } from '@playloft/engine/stage';
import type { Move } from '../rules';
import { countIn, type Cue, pinsLeft, type State } from '../state';
import type { Station } from '../vessel';
import { PORTAL_COLORS } from './fittings';
import { drawPadlock, drawPin, handleOf, PALETTE, TINTS } from './pieces';
import { cameraFor } from './scene';

const SLIDE: Sound = {
  frequency: 900,
  volume: 0.25,
  wave: 'triangle',
  release: 0.14,
  slide: 8,
  noise: 0.8,
};
/** Balls come by the dozen, so each kind of cue is shown no oftener than this. */
const REST_MS: Partial<Record<Cue['kind'], number>> = {
  collected: 45,
  coloured: 30,
  lost: 50,
  multiplied: 110,
  warped: 140,
};

export function createFlourishes(stage: Stage<State, Move>): (cue: Cue) => void {
  const { effects } = stage;
  const shownMs = new Map<Cue['kind'], number>();
  const onStage = (point: Vec): Vec => cameraFor(stage.size).toStage(point);

  function slideOut(pin: Station): void {
    const { from, to } = at(pin.rods, 0);
    const outward = pin.kind === 'fork' ? xy(0, 36) : vec.subtract(from, to);
    effects.play(320, (pen, share) =>
      cameraFor(stage.size).look(pen, () =>
        placed(pen, { ...vec.scale(outward, easeOut(share)), opacity: 1 - share * share }, () =>
          drawPin(pen, pin, 'plain'),
        ),
      ),
    );
    stage.sound(pin.kind === 'fork' ? sounds.clack : SLIDE);
  }

  function unlock(keyhole: Station): void {
    effects.burst(onStage(keyhole), { colors: [PALETTE.brass], form: 'spark', reach: 50 });
    stage.sound(sounds.coin);
    for (const pin of pinsLeft(stage.state).filter(({ kind }) => kind === 'locked')) {
      const { x, y } = onStage(handleOf(pin));
      effects.ring({ x, y }, { color: PALETTE.brass });
      effects.play(600, (pen, share) =>
        placed(
          pen,
          { x, y: y + 120 * share * (share - 0.4), angle: 2 * share, opacity: 1 - share },
          () => drawPadlock(pen),
        ),
      );
    }
  }

  function collect(cup: Station): void {
    const step = Math.floor((12 * countIn(stage.state, cup)) / cup.goal);
    stage.sound(sounds.pop, { step, volume: 0.4 });
    effects.burst(onStage(cup), {
      colors: TINTS[cup.colour],
      form: 'spark',
      count: 2,
      reach: 60,
      angle: -Math.PI / 2,
      spread: 2.6,
    });
  }

  return (cue) => {
    if (stage.timeMs - (shownMs.get(cue.kind) ?? -Infinity) < (REST_MS[cue.kind] ?? 0)) return;
    shownMs.set(cue.kind, stage.timeMs);
    const spot = onStage('at' in cue ? cue.at : cue.station);
    switch (cue.kind) {
      case 'pulled':
        return slideOut(cue.station);
      case 'unlocked':
        return unlock(cue.station);
      case 'collected':
        return collect(cue.station);
      case 'multiplied':
        effects.ring(spot, { color: '#c9ffe6', radius: 38 });
        return stage.sound(sounds.note, { step: 5, volume: 0.25 });
      case 'warped':
        effects.ring(spot, { color: PORTAL_COLORS.outlet, radius: 38 });
        return stage.sound(sounds.whoosh, { volume: 0.3 });
      case 'coloured':
        return effects.ring(spot, { radius: 13 });
      case 'lost':
        return effects.burst(spot, { colors: [PALETTE.grey], form: 'puff', count: 3, reach: 24 });
      case 'crumbled':
        return effects.burst(spot, {
          colors: ['#b08a6a', '#6e4f39'],
          form: 'shard',
          count: 16,
          reach: 70,
          fall: 60,
        });
      case 'blast':
        effects.burst(spot, {
          colors: ['#ffd23f', '#ff6a2b', '#59527a'],
          form: 'puff',
          count: 18,
          size: 12,
          reach: 66,
        });
        effects.shake(7);
        return stage.sound(sounds.crash);
    }
  };
}
