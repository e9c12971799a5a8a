import { at } from '@playloft/engine/rules';
import { type Sound, sounds, xy } from '@playloft/engine/stage';
import { type Character, heraldSeries } from '../../kits/couch/view/scoreboard';
import type { ContestName } from '../contests/all';
import { t } from '../messages';
import type { Cue } from '../state';
import { layoutFor, type MarketStage } from './scene';

const SLURP: Sound = {
  frequency: 330,
  volume: 0.3,
  wave: 'triangle',
  release: 0.08,
  slide: 9,
  noise: 0.4,
};
const BONG: Sound = { frequency: 147, volume: 0.6, wave: 'triangle', sustain: 0.1, release: 0.9 };
const WOODBLOCK: Sound = { frequency: 760, volume: 0.4, wave: 'triangle', release: 0.05 };
const BOING: Sound = { frequency: 210, volume: 0.4, release: 0.2, slide: 5 };
const OUCH: Sound = {
  frequency: 420,
  volume: 0.4,
  wave: 'saw',
  release: 0.2,
  slide: -3,
  muffle: 1600,
};

const VOICES: Partial<Record<ContestName, Sound>> = {
  slurp: SLURP,
  gong: BONG,
  stack: WOODBLOCK,
  cake: WOODBLOCK,
  skip: BOING,
  toss: BOING,
  wok: sounds.thud,
  peas: sounds.pop,
};

export function react(stage: MarketStage, cue: Cue, cast: readonly Character[]): void {
  if (cue.kind === 'go' || cue.kind === 'tally') return heraldSeries(stage, cue, cast);
  const { effects, state } = stage;
  const { x, y } = layoutFor(stage.size).laneAt(cue.seat);
  const { color } = at(cast, cue.seat);
  if (cue.kind === 'took')
    return effects.burst(xy(x, y - 120), {
      colors: [color, '#ffd52e', '#ffffff'],
      count: 36,
      form: 'spark',
      reach: 130,
    });

  const { verdict, points, contest } = cue;
  const isPerson = cue.seat < state.series.people;
  const spot = xy(x, y - 6);
  if (verdict === 'bad')
    effects.burst(xy(x, y - 70), {
      colors: ['#ffffff', '#c9b8d9'],
      form: 'puff',
      count: 7,
      reach: 36,
    });
  if (verdict === 'perfect')
    effects.burst(spot, { colors: [color, '#ffe45c'], form: 'spark', count: 10, reach: 50 });
  if (points !== 0 && (contest !== 'slurp' || points < 0))
    effects.float(spot, points > 0 ? `+${points}` : String(points), { color, size: 20 });
  if (!isPerson) return;
  if (verdict === 'perfect')
    effects.float(xy(x, y - 70), t('Perfect!'), { color: '#ffe45c', size: 17 });
  if (verdict !== 'bad')
    return stage.sound(VOICES[contest] ?? sounds.note, {
      step: verdict === 'perfect' ? 5 : at(state.bout.players, cue.seat).score % 5,
    });
  effects.shake(4);
  stage.sound(OUCH);
  stage.rumble(0.5, 100);
}
