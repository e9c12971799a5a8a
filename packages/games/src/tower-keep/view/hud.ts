import { at } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  chip,
  drawButtons,
  formatScore,
  type Pen,
  placed,
  rect,
  rectAround,
  type Stage,
  text,
  xy,
} from '@playloft/engine/stage';
import { drawTally } from '../../kits/arcade/view/tally';
import { INK } from '../../kits/arcade/view/toon';
import { drawDial } from '../../kits/gauges/view/gauges';
import { stamp } from '../../kits/puppets/view/puppet';
import { PLANS } from '../beaches';
import { t } from '../messages';
import { HELPER_STEPS, type Move } from '../rules';
import { isHighTide, type State } from '../state';
import { CASTLE, HELPER_ART, SHELL } from './buildings';
import { CREATURES } from './creatures';

export function buttonsOf(stage: Stage<State, Move>): Button[] {
  const { width, height, portrait } = stage.size;
  const { isFighting, isFast, wave } = stage.state;
  const [send, speed, helper] = portrait
    ? [
        rect(width - 122, height - 49, 116, 46),
        rect(6, height - 49, 50, 46),
        rect(60, height - 49, 50, 46),
      ]
    : [
        rect(width - 114, height - 60, 108, 52),
        rect(width - 114, height - 116, 52, 50),
        rect(width - 58, height - 116, 52, 50),
      ];
  const isTide = isHighTide(wave + 1);
  const calls: Button[] = [
    {
      id: 'speed',
      label: t('Double speed'),
      words: isFast ? '2×' : '1×',
      area: speed,
      color: isFast ? '#f0782e' : '#4a7fa8',
      choose: () => void stage.play({ do: 'speed' }),
    },
    {
      id: 'helper',
      label: t('Call the helper'),
      words: '',
      area: helper,
      color: '#4a7fa8',
      choose: () => stage.attempt({ do: 'helper' }, centreOf(helper), t('Not yet')),
    },
  ];
  if (isFighting) return calls;
  return [
    ...calls,
    {
      id: 'wave',
      label: isTide ? t('High tide!') : t('Send wave'),
      textSize: 18,
      area: send,
      color: isTide ? '#1f7fe0' : '#22a852',
      choose: () => void stage.play({ do: 'wave' }),
    },
  ];
}

function drawForecast(stage: Stage<State, Move>, pen: Pen): void {
  const { state, size } = stage;
  const kinds = [...new Set(state.next.map(({ kind }) => kind))];
  const centre = size.portrait
    ? xy(size.width / 2 - 6, size.height - 27)
    : xy(size.width - 60, size.height - 146);
  if (kinds.length > 0) box(pen, rectAround(centre, 28 * kinds.length + 6, 44), 12, '#17405ca0');
  kinds.forEach((kind, index) => {
    const x = centre.x + 28 * (index - (kinds.length - 1) / 2);
    stamp(stage, pen, kind, CREATURES[kind].art, { x, y: centre.y - 6, scale: 0.3 });
    text(
      pen,
      formatScore(state.next.filter((arrival) => arrival.kind === kind).length),
      xy(x, centre.y + 14),
      { size: 13, weight: 700, outline: INK },
    );
  });
}

export function drawHud(stage: Stage<State, Move>, pen: Pen): void {
  const { state, size } = stage;
  const slot = (index: number): { x: number; y: number } =>
    size.portrait ? xy(50 + 90 * index, 20) : xy(56, 26 + 36 * index);
  drawTally(pen, slot(0), formatScore(state.walls), () =>
    stamp(stage, pen, 'castle', CASTLE, { x: 0, y: 0, scale: 0.4 }),
  );
  drawTally(pen, slot(1), formatScore(state.shells), () =>
    stamp(stage, pen, 'shell', SHELL, { x: 0, y: 0, scale: 0.46 }),
  );
  const { waves } = at(PLANS, state.level - 1);
  const wave = Math.min(waves, state.wave + Number(!state.isFighting));
  chip(
    pen,
    t('Wave {wave} of {waves}', { wave, waves }),
    size.portrait ? xy(size.width - 72, 20) : xy(size.width - 62, 26),
    { size: 14 },
  );
  const buttons = buttonsOf(stage);
  drawButtons(pen, buttons);
  drawForecast(stage, pen);
  const helper = centreOf(at(buttons, 1).area);
  const rest = Math.max(0, state.helperAt - state.steps) / HELPER_STEPS;
  placed(pen, { opacity: rest > 0 ? 0.4 : 1 }, () =>
    stamp(stage, pen, `helper-${state.helper}`, HELPER_ART[state.helper], {
      x: helper.x,
      y: helper.y - 2,
      scale: 0.38,
    }),
  );
  if (rest > 0) drawDial(pen, xy(helper.x, helper.y - 2), 17, 1 - rest, '#ffffff', 3);
}
