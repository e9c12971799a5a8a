import { at, clamp, vec, type Vec } from '@playloft/engine/rules';
import {
  centreOf,
  disc,
  fade,
  type Pen,
  placed,
  shape,
  type View,
  xy,
} from '@playloft/engine/stage';
import { LOSS_HOLD_MS } from '../kits/arcade/view/retry';
import { createHands } from '../kits/couch/view/hands';
import { drawCountdown, drawScoreboard, summaryOf, tensionOf } from '../kits/couch/view/scoreboard';
import { levelAt } from './levels';
import { t } from './messages';
import { type Cue, type Firefly, type State, type Turn } from './state';
import { react } from './view/feedback';
import { characterOf } from './view/fireflies';
import { NOCTURNE } from './view/music';
import { drawScene, type PondStage } from './view/scene';

const HABITS: Record<Firefly, string> = {
  flick: t('Flick keeps to open water'),
  rosa: t('Rosa skims your trail, then burns through it'),
  dew: t('Dew will try to cut you off'),
  moss: t('Moss races you to every gift'),
};
const CURVED_ARROW = 'M-9 11V3Q-9-6 1-6V-12L13-2 1 8V2Q-2 2-2 5V11z';

export function createView(stage: PondStage): View<State, Cue> {
  const { people } = stage.state.series;
  const hands = createHands(stage, people);
  const cast = stage.state.fliers.map(({ firefly }) => characterOf(firefly));

  /** Someone at the far side of the screen has left and right the other way round. */
  function facing(seat: number): number {
    return centreOf(hands.zone(seat)).y < stage.size.height / 2 - 1 ? -1 : 1;
  }

  function turnOf(seat: number): Turn {
    const middle = centreOf(hands.zone(seat)).x;
    const finger = hands.fingers(seat).at(-1);
    const way = finger
      ? (finger.point.x - middle) * facing(seat)
      : Number(hands.held(seat, 'right')) - Number(hands.held(seat, 'left'));
    if (way === 0) return 0;
    return way > 0 ? 1 : -1;
  }

  function buttonAt(seat: number, turn: number): Vec {
    const zone = hands.zone(seat);
    const y = facing(seat) > 0 ? zone.y + zone.height - 36 : zone.y + 84;
    return xy(centreOf(zone).x + turn * facing(seat) * clamp(zone.width / 2 - 42, 40, 300), y);
  }

  function drawButtons(pen: Pen, seat: number): void {
    const { color } = at(cast, seat);
    for (const turn of [-1, 1]) {
      const opacity = turnOf(seat) === turn ? 0.9 : 0.45;
      placed(
        pen,
        { ...buttonAt(seat, turn), scale: vec.scale(xy(turn, 1), facing(seat)), opacity },
        () => {
          disc(pen, xy(0, 0), 26, { fill: fade(color, 0.16), stroke: color, width: 2 });
          shape(pen, CURVED_ARROW, color);
        },
      );
    }
  }

  function steer(): void {
    for (const seat of hands.seats) {
      const turn = turnOf(seat);
      if (turn !== at(stage.state.fliers, seat).turn) stage.play({ seat, turn });
    }
  }

  return {
    draw(pen, frame) {
      stage.music(NOCTURNE, tensionOf(stage.state.series));
      drawScene(stage, pen, frame);
      if (stage.size.touch) for (const seat of hands.seats) drawButtons(pen, seat);
      drawScoreboard(stage, pen, cast);
      drawCountdown(stage, pen);
    },
    cue: (cue) => react(stage, cue, cast),
    press(point) {
      const drag = hands.press(point);
      steer();
      return drag;
    },
    steer,
    key(input) {
      if (input.action && stage.fresh) stage.play({ seat: 0, turn: 0 });
      return hands.claims(input);
    },
    coach() {
      const { series, level } = stage.state;
      if (stage.fresh)
        return { words: t('Hold left or right to turn. Touch no trail'), path: [buttonAt(0, 1)] };
      if (series.part !== 'countdown') return undefined;
      if (levelAt(level).isOpen) return { words: t('Fly off one side to come back at the other') };
      if (levelAt(level).isEclipsed)
        return { words: t('An eclipse: you see only by your own light') };
      if (level <= 3) return { words: t('Skim beside a trail to fill your lantern') };
      const rivals = stage.state.fliers.slice(people);
      const rival = rivals[level % rivals.length];
      return rival && { words: HABITS[rival.firefly] };
    },
    lossHoldMs: LOSS_HOLD_MS,
    summary: () => summaryOf(stage.state.series, cast),
  };
}
