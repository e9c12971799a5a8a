import { at, PI, range, TICKS_PER_SECOND, vec } from '@playloft/engine/rules';
import {
  box,
  type Camera,
  createCamera,
  drawBackdrop,
  fade,
  formatScore,
  type Frame,
  glow,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rect,
  shape,
  type Sound,
  sounds,
  type Stage,
  type StageSize,
  text,
  type View,
  xy,
} from '@playloft/engine/stage';
import { mirrored } from '../kits/arcade/view/toon';
import { createPads } from '../kits/cups/view/pads';
import { drawBar } from '../kits/gauges/view/gauges';
import { isGiant } from './fighting';
import { t } from './messages';
import { FULL_HEALTH, ringOf } from './ring';
import { type Move, ROUND_TICKS, ROUNDS_TO_WIN } from './rules';
import type { Act, Cue, State } from './state';
import { blowOf, isBlow } from './styles';
import { brush, drawFighter, SASHES, SUMI } from './view/fighter';
import { TWO_BRUSHES } from './view/music';
import { drawGatePost, drawScroll } from './view/scroll';
import { mixStances, stanceOf } from './view/stances';
import { drawTwists, newsAt } from './view/twists';

type DuelStage = Stage<State, Move>;

const WHACK: Sound = { frequency: 150, wave: 'triangle', release: 0.12, slide: -3, noise: 2.5 };
const RING: Sound = { frequency: 1480, release: 0.45, volume: 0.35 };
/** What is coming, and so which guard stops it. */
const OMENS: Partial<Record<Act, string>> = {
  heavy: 'M-9 5L0-7L9 5',
  flourish: 'M-9 1L0-9L9 1M-9 9L0-1L9 9',
  sweep: 'M-9-5L0 7L9-5',
  throw: 'M-7-7L7 7M7-7L-7 7',
};

function floorOf({ height, portrait }: StageSize): number {
  return height * (portrait ? 0.7 : 0.84);
}

function drawGauges({ state, size, tweens }: DuelStage, pen: Pen): void {
  const width = Math.min(size.width / 2 - 34, 260);
  state.fighters.forEach(({ health, ink, rounds }, seat) =>
    placed(pen, { x: size.width / 2, y: 24, scale: xy(seat === 0 ? -1 : 1, 1) }, () => {
      const color = at(SASHES, seat);
      drawBar(
        pen,
        rect(24, -9, width, 18),
        tweens.chase(`lost ${seat}`, health, 260) / FULL_HEALTH,
        fade(color, 0.45),
        '#1d182630',
      );
      drawBar(pen, rect(24, -9, width, 18), health / FULL_HEALTH, SUMI);
      drawBar(
        pen,
        rect(24 + width * 0.45, 14, width * 0.55, 8),
        ink,
        ink === 1 ? '#ffb020' : color,
        '#1d182630',
      );
      for (const round of range(ROUNDS_TO_WIN))
        box(
          pen,
          rect(26 + 18 * round, 13, 13, 13),
          3,
          round < rounds ? color : { stroke: '#1d182660', width: 1.5 },
        );
    }),
  );
  const seconds = Math.ceil(
    (ROUND_TICKS - (state.step === 'fight' ? state.stepTicks : 0)) / TICKS_PER_SECOND,
  );
  text(pen, formatScore(seconds), xy(size.width / 2, 25), { size: 24, weight: 700, color: SUMI });
}

function react(stage: DuelStage, camera: Camera, cue: Cue): void {
  const { effects, state } = stage;
  if (cue.kind === 'swung')
    return stage.sound(sounds.whoosh, { volume: cue.blow === 'quick' ? 0.4 : 0.8 });
  if (cue.kind === 'begun') return effects.shout(t('Begin!'), { y: 130 });
  if (cue.kind === 'round') {
    const words =
      state.people > 1
        ? t('Round to player {number}', { number: cue.seat + 1 })
        : cue.seat === 0
          ? t('Your round')
          : t('Round lost');
    stage.sound(cue.seat < state.people ? sounds.cheer : sounds.sigh);
    return effects.shout(words, { size: 34, y: 130 });
  }
  const spot = camera.toStage(xy(cue.at.x, -cue.at.y));
  if (cue.kind === 'scathed') {
    effects.burst(spot, { colors: ['#ff8a1f', SUMI], count: 8, reach: 36 });
    return stage.sound(sounds.thud, { volume: 0.6 });
  }
  const angle = at(state.fighters, cue.seat).facing > 0 ? -0.4 : PI + 0.4;
  if (cue.outcome === 'hit') {
    effects.burst(spot, {
      colors: [SUMI],
      count: cue.blow === 'quick' ? 12 : 30,
      size: 6,
      reach: cue.blow === 'quick' ? 60 : 130,
      angle,
      spread: 1.3,
      fall: 60,
    });
    effects.shake(cue.blow === 'quick' ? 3 : 8);
    stage.rumble(0.6, 90);
    return stage.sound(WHACK);
  }
  effects.burst(spot, {
    colors: ['#ffb020', '#ffffff'],
    form: 'spark',
    count: cue.outcome === 'parried' ? 22 : 6,
    reach: 50,
    fall: 0,
  });
  if (cue.outcome === 'parried') effects.float(spot, t('Parry!'), { color: '#ffd23f', size: 26 });
  stage.sound(cue.outcome === 'parried' ? RING : sounds.clack);
}

export function createView(stage: DuelStage): View<State, Cue> {
  const pads = createPads(stage, {
    people: stage.state.people,
    held: (seat) => at(stage.state.fighters, seat).input,
    labels: (seat) => [
      at(stage.state.fighters, seat).act === 'guard' ? t('Throw') : t('Strike'),
      t('Guard'),
    ],
  });
  const stances = stage.state.fighters.map((fighter) => stanceOf(stage.state, fighter, 0));
  let camera = createCamera({ focus: ORIGIN, at: ORIGIN, zoom: 1 });

  function drawOne(pen: Pen, seat: number, { previous, blend, elapsedMs }: Frame<State>): void {
    const { state, timeMs } = stage;
    const fighter = at(state.fighters, seat);
    const { act, actTicks, style, facing } = fighter;
    const { x, y } = vec.mix(at(previous.fighters, seat), fighter, blend);
    const stance = mixStances(
      at(stances, seat),
      stanceOf(state, fighter, timeMs),
      1 - Math.exp(-elapsedMs / 32),
    );
    const blow = isBlow(act) ? blowOf(style, act) : undefined;
    const omen = blow && actTicks < blow.windUp ? OMENS[act] : undefined;
    stances[seat] = stance;
    oval(pen, xy(x, 3), 30 - y / 8, 4, '#1d182630');
    const stature = isGiant(state, seat) ? 1.25 : 1;
    placed(pen, { x, y: -y, scale: xy(facing * stature, stature) }, () => {
      const wake = blow && act !== 'throw' ? 1 - Math.abs(actTicks - blow.windUp - 2) / 6 : 0;
      const [from, to] = act === 'sweep' ? [-34, -8] : act === 'quick' ? [-72, -60] : [-122, -26];
      if (blow && wake > 0)
        brush(
          pen,
          [xy(6, from), xy(blow.reach * 1.15, from), xy(blow.reach, to)],
          act === 'quick' ? 9 : 20,
          fade(at(SASHES, seat), 0.6 * wake),
        );
      if (fighter.ink === 1) glow(pen, xy(0, -52), 70, '#ffb020', 0.55);
      drawFighter(pen, stance, style, at(SASHES, seat), timeMs);
    });
    if (omen && seat >= state.people)
      placed(pen, { x, y: -y - 126 * stature }, () =>
        shape(pen, omen, { stroke: at(SASHES, 1), width: 4.5 }),
      );
  }

  return {
    ...pads,
    draw(pen, frame) {
      const { state, size, tweens } = stage;
      const [first = 0, second = 0] = state.fighters.map(({ x }) => x);
      const zoom = tweens.chase(
        'zoom',
        Math.min(size.height / 215, 1.7, size.width / (Math.abs(first - second) + 130)),
        200,
      );
      camera = createCamera({
        focus: xy(tweens.chase('x', (first + second) / 2, 120), 0),
        at: xy(size.width / 2, floorOf(size)),
        zoom,
      });
      stage.music(
        TWO_BRUSHES,
        1.2 - Math.min(...state.fighters.map(({ health }) => health)) / FULL_HEALTH,
      );
      drawBackdrop(stage, pen, (paper, area) =>
        drawScroll(paper, area, floorOf(size), state.level),
      );
      camera.look(pen, () => {
        mirrored(pen, () =>
          placed(pen, { x: ringOf(state).halfFloor + 30 }, () => drawGatePost(pen)),
        );
        for (const tuft of range(9))
          brush(pen, [xy(47 * tuft - 188, 3), xy(47 * tuft - 187, -4), xy(47 * tuft - 182, -9)], 3);
        drawTwists(pen, state, stage.timeMs);
        for (const seat of [1, 0]) drawOne(pen, seat, frame);
      });
      drawGauges(stage, pen);
      pads.draw(pen);
    },
    cue: (cue) => react(stage, camera, cue),
    coach() {
      const { state, size } = stage;
      const news = newsAt(state.level);
      if (news) return { words: news };
      if (stage.fresh)
        return {
          words: t('Step into reach, and strike'),
          path: [xy(60, size.height - 60), xy(120, size.height - 60)],
        };
      const tips = [
        t('Forward and Strike is a heavy blow'),
        t('Down and Strike sweeps'),
        t('Guard as a blow lands to parry'),
      ];
      return stage.newcomer && state.step === 'fight'
        ? { words: at(tips, Math.floor(state.stepTicks / 360) % tips.length) }
        : undefined;
    },
    summary() {
      const { fighters, people } = stage.state;
      const [own, rival] = [at(fighters, 0), at(fighters, 1)];
      const facts = [
        [t('Rounds'), fighters.map(({ rounds }) => formatScore(rounds)).join(' – ')],
      ] as const;
      if (people > 1)
        return {
          title: t('Player {number} wins', { number: own.rounds > rival.rounds ? 1 : 2 }),
          facts,
        };
      return own.rounds < rival.rounds
        ? { title: t('Blotted out'), facts }
        : {
            title: t('You win!'),
            stars: 1 + Number(rival.rounds === 0) + Number(own.health >= 60),
            facts,
          };
    },
  };
}
