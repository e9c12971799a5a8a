import { at, vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  createCamera,
  fade,
  formatScore,
  ORIGIN,
  placed,
  sounds,
  sphere,
  thereAndBack,
  type View,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawLayers } from '../kits/arcade/view/layers';
import { drawLives, drawTally } from '../kits/arcade/view/tally';
import { createPads } from '../kits/cups/view/pads';
import { type Errand, errandOf } from './errands';
import { MOST_FAINTS, placeOf } from './hero';
import { t } from './messages';
import type { Cue, Prize, State } from './state';
import { TOOL_ART } from './view/folk';
import { TILE } from './view/land';
import { VOYAGE } from './view/music';
import { drawChart, drawScene, type QuestStage } from './view/scene';

const ERRANDS: Record<Errand, string> = {
  temple: t('Find the starred temple'),
  lighthouse: t('Make for the lighthouse'),
  chimes: t('Tread the stones in order'),
  ambush: t('Beat all who wait in the starred hall'),
  lamps: t('Light all five: each turns its neighbours too'),
  echo: t('Watch the stones, then tread them in that order'),
  race: t('Run the stones in order, before they fade'),
  key: t('Take the key from the chest'),
  guardian: t('Unlock the door, and face the guardian'),
  leave: t('This temple is quiet now'),
};
const PRIZES: Record<Prize, string> = {
  key: t('A key!'),
  heart: t('Another heart!'),
  blade: t('A keener blade!'),
  sandals: t('Quick sandals!'),
  pearls: t('Pearls!'),
  whirl: t('A whirling blade!'),
  tonic: t('A healing tonic!'),
};
const SOUNDS = {
  swung: sounds.whoosh,
  rolled: sounds.bounce,
  hurt: sounds.thud,
  fainted: sounds.sigh,
  entered: sounds.note,
  unlocked: sounds.clack,
  spat: sounds.pop,
  cut: sounds.place,
  glanced: sounds.nudge,
  struck: sounds.clack,
  beaten: sounds.coin,
  chimed: sounds.note,
  opened: sounds.coin,
  tool: sounds.cheer,
};
const NEWS_MS = 6000;

export function createView(stage: QuestStage): View<State, Cue> {
  const pads = createPads(stage, {
    people: 1,
    held: () => stage.state.input,
    labels: () => [t('Swing'), t('Roll')],
  });
  let camera = createCamera({ focus: ORIGIN, at: ORIGIN, zoom: 1 });
  let news = { words: '', untilMs: 0 };

  function cue(cue: Cue): void {
    const { effects, size, timeMs } = stage;
    stage.sound(SOUNDS[cue.kind], cue.kind === 'chimed' ? { step: 2 * cue.rung } : { volume: 0.7 });
    if ('at' in cue)
      effects.burst(camera.toStage(vec.scale(cue.at, TILE)), {
        colors: cue.kind === 'cut' ? ['#8a6a9f', '#a9a2b8'] : ['#ffffff', '#ffd23f'],
        form: cue.kind === 'beaten' ? 'puff' : 'shard',
        count: 12,
        reach: 44,
      });
    if (cue.kind === 'opened') effects.shout(PRIZES[cue.prize], { size: 30, y: 130 });
    if (cue.kind === 'hurt') effects.shake(7);
    if (cue.kind === 'hurt') stage.rumble(0.7, 120);
    if (cue.kind === 'fainted')
      effects.shout(
        t('Fainted: {count} of {most}', { count: stage.state.faints + 1, most: MOST_FAINTS }),
        { size: 28 },
      );
    if (cue.kind === 'entered' || cue.kind === 'fainted')
      effects.play(500, (pen, share) => box(pen, wholeOf(size), 0, fade('#140c30', 1 - share)));
    if (cue.kind !== 'tool') return;
    const [name, use, layers] = at(TOOL_ART, cue.tool);
    news = { words: use, untilMs: timeMs + NEWS_MS };
    effects.shout(name, { y: 120 });
    effects.play(1800, (pen, share) =>
      placed(
        pen,
        {
          x: size.width / 2,
          y: size.height / 2 - 70,
          scale: 3 * Math.min(1, 3 * thereAndBack(share)),
        },
        () => drawLayers(pen, layers),
      ),
    );
  }

  return {
    ...pads,
    cue,
    draw(pen, { previous, blend }) {
      const { state, size, tweens } = stage;
      const hero =
        vec.distance(previous.at, state.at) < 1 ? vec.mix(previous.at, state.at, blend) : state.at;
      const focus = xy(
        tweens.chase(`x ${state.place}`, hero.x + 0.5 * state.facing.x, 130),
        tweens.chase(`y ${state.place}`, hero.y + 0.5 * state.facing.y, 130),
      );
      const isInDanger = placeOf(state).foes.some((foe) => vec.distance(foe, state.at) < 5);
      camera = createCamera({
        focus: vec.scale(focus, TILE),
        at: centreOf(wholeOf(size)),
        zoom: Math.min(size.width, size.height) / (8.2 * TILE),
      });
      stage.music(VOYAGE, isInDanger ? 1 : 0.35);
      drawScene(stage, pen, camera, hero);
      drawLives(pen, xy(12 + 11.5 * state.mostHearts, 22), state.hearts, state.mostHearts);
      drawTally(pen, xy(48, 54), formatScore(state.pearls), () =>
        sphere(pen, ORIGIN, 12, '#ffe6f3'),
      );
      TOOL_ART.forEach(([, , layers], tool) =>
        placed(
          pen,
          { x: 22, y: 90 + 32 * tool, opacity: tool < state.tools ? 1 : 0.25, scale: 0.9 },
          () => drawLayers(pen, layers),
        ),
      );
      drawChart(stage, pen);
      pads.draw(pen);
    },
    coach() {
      const { state, size, timeMs } = stage;
      const words = timeMs < news.untilMs ? news.words : ERRANDS[errandOf(state).errand];
      return stage.fresh
        ? { words, path: [xy(70, size.height - 60), xy(70, size.height - 120)] }
        : { words };
    },
    summary() {
      const { step, faints, places, ticks } = stage.state;
      const { chests } = at(places, 0);
      const opened = chests.filter(({ isOpen }) => isOpen).length;
      const facts = [
        [t('Minutes'), formatScore(Math.ceil(ticks / 3600))],
        [t('Chests'), t('{opened} of {all}', { opened, all: chests.length })],
      ] as const;
      return step === 'won'
        ? {
            title: t('The light is lit!'),
            stars: 1 + Number(faints === 0) + Number(opened === chests.length),
            facts,
          }
        : { title: t('Back to the boat'), facts };
    },
  };
}
