/** Wilma in the air: she sinks as her bunch shrinks, and the magpie darts at it. */
import { at, lerp, range, vec, type Vec } from '@playloft/engine/rules';
import {
  centreOf,
  easeBack,
  easeIn,
  type Pen,
  placed,
  progress,
  pulse,
  type Stage,
  xy,
} from '@playloft/engine/stage';
import { drawCloud } from '../../kits/arcade/view/scenery';
import { isSpelt } from '../riddle';
import { flightOf, type Move, riddleUp, type State } from '../rules';
import { layoutFor } from './layout';
import {
  BUNCH,
  colorOf,
  drawBalloon,
  drawMagpie,
  drawString,
  drawWombat,
  type Mood,
} from './wombat';

interface Flyer {
  draw(pen: Pen): void;
  /** Bursts the balloons that the state has just lost. */
  pop(count: number): void;
}

const PERCH = xy(84, 6);
const RETREAT_MS = 650;
const FEW_BALLOONS = 3;

export function createFlyer(stage: Stage<State, Move>): Flyer {
  let peck = { atMs: -Infinity, spot: PERCH };

  function pose(): Vec & { scale: number } {
    const { sky } = layoutFor(stage.size);
    const scale = Math.min(1.45, sky.height / 280, sky.width / 310);
    const lost = 1 - stage.state.balloons / flightOf(stage.state).balloons;
    return { x: centreOf(sky).x - 8, y: centreOf(sky).y + lerp(-4, 18, lost) * scale, scale };
  }

  function mood(): Mood {
    if (isSpelt(riddleUp(stage.state))) return 'glad';
    const isStartled = stage.timeMs - peck.atMs < RETREAT_MS;
    return isStartled || stage.state.balloons <= FEW_BALLOONS ? 'worried' : 'calm';
  }

  function drawBalloons(pen: Pen, swayMs: number): void {
    const { balloons, look } = stage.state;
    const bunch = range(balloons).map((balloon) => {
      const style = { from: 0, durationMs: 420, easing: easeBack };
      const scale = stage.tweens.value(`balloon ${balloon}`, 1, style);
      const sway = vec.fromAngle(swayMs / 700 + balloon * 2, 2);
      return { ...vec.add(vec.scale(at(BUNCH, balloon), scale), sway), scale, balloon };
    });
    for (const spot of bunch) drawString(pen, spot);
    for (const spot of bunch.reverse())
      placed(pen, spot, () => drawBalloon(pen, look, colorOf(spot.balloon)));
  }

  return {
    draw(pen) {
      const swayMs = stage.calm ? 0 : stage.timeMs;
      const { x, y, scale } = pose();
      const { width } = stage.size;
      const travelled = stage.tweens.value('travelled', stage.state.stop * 260, {
        durationMs: 900,
      });
      for (const cloud of range(4)) {
        const drift = (cloud * 231 + (swayMs / 90 + travelled) * (1 + cloud / 4)) % (width + 200);
        const spot = { x: width + 100 - drift, y: 50 + cloud * 34, scale: 0.6, opacity: 0.6 };
        drawCloud(pen, spot);
      }
      const isDown = stage.state.balloons === 0;
      const drop = isDown ? { durationMs: 700, easing: easeIn } : { durationMs: 400 };
      const height = stage.tweens.value('height', isDown ? y + 46 * scale : y, drop);
      placed(pen, { x, y: height + 3 * Math.sin(swayMs / 800), scale }, () => {
        drawBalloons(pen, swayMs);
        placed(pen, { angle: 0.06 * Math.sin(swayMs / 600) }, () =>
          drawWombat(pen, mood(), Math.sin(swayMs / 260)),
        );
        const retreat = progress(stage.timeMs, peck.atMs, RETREAT_MS);
        placed(pen, { ...vec.mix(peck.spot, PERCH, retreat * retreat), scale: 0.85 }, () =>
          drawMagpie(pen, pulse(swayMs, 420)),
        );
      });
    },
    pop(count) {
      const { scale, ...knot } = pose();
      for (const lost of range(count)) {
        const balloon = stage.state.balloons + lost;
        const spot = vec.add(knot, vec.scale(at(BUNCH, balloon), scale));
        peck = { atMs: stage.timeMs, spot: at(BUNCH, balloon) };
        stage.effects.burst(spot, {
          colors: [colorOf(balloon)],
          form: 'shard',
          count: 14,
          fall: 60,
        });
        stage.effects.ring(spot, { radius: 44 });
      }
    },
  };
}
