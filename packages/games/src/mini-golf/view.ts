import { at, sum, TICKS_PER_SECOND, vec } from '@playloft/engine/rules';
import {
  type AtTable,
  easeOut,
  progress,
  type Sound,
  sounds,
  type Stage,
  thereAndBack,
  type View,
  xy,
} from '@playloft/engine/stage';
import { cheering } from '../kits/figures/view/stances';
import { nameOf, verdictOf } from '../kits/pastimes/view/names';
import { BEATS, type Touch } from './ball';
import {
  type Cue,
  greenNow,
  holeOf,
  holesOf,
  match,
  type Move,
  PAUSE_TICKS,
  type State,
} from './match';
import { t } from './messages';
import { rivalAt } from './rivals';
import { drawCard, overPar, signed } from './view/card';
import { addressing, CAST } from './view/golfers';
import { onGreen } from './view/island';
import { createPutting } from './view/putting';
import { buildScene, type Scene, shotOf } from './view/scene';
import { PLOP, RATTLE, TOCK, TUNE } from './view/sound';

const TOUCHES: Record<Touch, Sound> = {
  wall: sounds.clack,
  toadstool: sounds.bounce,
  tunnel: sounds.whoosh,
  clover: sounds.coin,
};

function nameOfScore(strokes: number, underPar: number): string {
  if (strokes === 0) return t('Hole in none!');
  if (underPar > 0) return underPar > 1 ? t('Eagle!') : t('Birdie!');
  return underPar === 0 ? t('Par') : t('{over} over', { over: -underPar });
}

export function createView(stage: Stage<AtTable<State>, Move>): View<AtTable<State>, Cue> {
  const { effects, tweens } = stage;
  let built: Scene | undefined;
  /** The last beat that the rules gave, and when. The mills turn on from it while someone aims. */
  let ticked = { beat: stage.state.beat, timeMs: stage.timeMs };
  let struck = { angle: -Math.PI / 2, timeMs: -Infinity };

  function beatNow(): number {
    if (ticked.beat !== stage.state.beat) ticked = { beat: stage.state.beat, timeMs: stage.timeMs };
    return (ticked.beat + ((stage.timeMs - ticked.timeMs) * TICKS_PER_SECOND) / 1000) % BEATS;
  }
  const putting = createPutting(stage, beatNow);

  function sceneNow(): Scene {
    const hole = holeOf(stage.state);
    return built?.hole === hole ? built : (built = buildScene(stage, hole, stage.state.golfers));
  }

  const nameAt = (seat: number): string =>
    nameOf(stage.state.party, seat, CAST[at(stage.state.golfers, seat)].name);

  function burst(spot: { x: number; y: number }, colors: readonly string[]): void {
    const from = onGreen(greenNow(stage.state), spot, 0.3);
    for (const color of colors)
      sceneNow().diorama.emit(
        {
          at: from,
          color,
          size: 0.2,
          lifeMs: 900,
          velocity: { x: 0, y: 6, z: 0 },
          spread: 2.6,
          gravity: 12,
        },
        12,
      );
  }

  return {
    press: putting.press,
    key: putting.key,
    steer: putting.steer,
    draw(pen, { previous, blend, elapsedMs }) {
      const { state, timeMs, size } = stage;
      const { ball, lie, pauseTicks, party, turn, hasClover } = state;
      const scene = sceneNow();
      const green = greenNow(state);
      const aim = putting.aim();
      const isOut = pauseTicks > 0 || match.places(state) !== undefined;
      const isHoled = isOut && vec.distance(lie, green.cup) < 0.6;
      const spot =
        ball && previous.ball && vec.distance(previous.ball, ball) < 1
          ? vec.mix(previous.ball, ball, blend)
          : (ball ?? lie);
      const angle = party.canMove
        ? aim.angle
        : ball
          ? struck.angle
          : vec.angleOf(vec.subtract(green.cup, lie));
      const swing =
        party.canMove && aim.isShown
          ? aim.power
          : -0.7 * thereAndBack(progress(timeMs, struck.timeMs, 600));
      const stand = tweens.point(`${scene.hole} ${turn}`, lie, {
        durationMs: 380,
        easing: easeOut,
      });
      scene.show({
        seat: turn,
        lie: stand,
        aim: isOut ? (size.portrait ? 0 : -Math.PI / 2) : angle,
        swing,
        stance: isHoled ? cheering(timeMs) : addressing(swing, timeMs),
        ball: spot,
        sunk: isHoled ? Math.min(1, (PAUSE_TICKS - pauseTicks) / 16) : 0,
        hasClover,
        beat: beatNow(),
        timeMs,
      });
      scene.diorama.aim(shotOf(green, size));
      stage.music(TUNE, 0.6);
      if (!scene.diorama.draw(pen, elapsedMs)) return;
      putting.drawGuide(pen, scene.diorama);
      drawCard(pen, size, state);
    },
    cue(cue) {
      const { ball, lie, strokes } = stage.state;
      const green = greenNow(stage.state);
      const name = nameAt(cue.seat);
      if (cue.kind === 'putt') {
        struck = { angle: ball ? vec.angleOf(ball.velocity) : struck.angle, timeMs: stage.timeMs };
        stage.sound(TOCK, { volume: 0.4 + cue.power / 170 });
      } else if (cue.kind === 'stopped') {
        stage.announce(
          t('{name}: {strokes} played, {metres} metres from the cup', {
            name,
            strokes,
            metres: Math.round(vec.distance(lie, green.cup)),
          }),
        );
      } else if (cue.kind === 'splash') {
        stage.sound(PLOP);
        effects.shout(t('Splash! One more stroke'), { color: '#9fe8ff', size: 26 });
      } else if (cue.kind === 'pickedUp') {
        stage.sound(sounds.sigh);
        effects.shout(t('Picked up'), { size: 30 });
      } else if (cue.kind === 'holed') {
        stage.sound(RATTLE);
        if (cue.underPar > 0) stage.sound(sounds.cheer, { delayMs: 150 });
        burst(green.cup, ['#ffd23f', '#ff6fae', '#ffffff']);
        effects.shout(nameOfScore(cue.strokes, cue.underPar), {
          color: cue.underPar > 0 ? '#ffe23d' : '#ffffff',
        });
      } else stage.sound(TOUCHES[cue.kind]);
      if (cue.kind !== 'clover') return;
      burst(green.clover, ['#ffe23d']);
      const spot = sceneNow().diorama.onStage(onGreen(green, green.clover, 1));
      if (spot) effects.float(spot, t('A stroke off!'), { color: '#ffe23d', size: 20 });
    },
    coach() {
      const { state, size } = stage;
      if (stage.fresh && state.level > 1 && state.party.sitters[1] !== 'person')
        return { words: rivalAt(state.level).habit };
      if (!state.party.canMove || state.level > 1 || state.strokes > 0) return undefined;
      if (!stage.fresh)
        return holeOf(state) === 1 ? { words: t('The gold clover takes a stroke off') } : undefined;
      const from = xy(size.width * (size.portrait ? 0.72 : 0.42), size.height * 0.64);
      return {
        words: t('Pull back, and let go to putt'),
        path: [from, vec.add(from, size.portrait ? xy(0, 85) : xy(-85, 0))],
      };
    },
    summary() {
      const { state } = stage;
      const places = match.places(state);
      if (!places) return {};
      const under = -overPar(state, state.party.near) / holesOf(state).length;
      return {
        title: verdictOf(
          state.party,
          places,
          state.golfers.map((golfer) => CAST[golfer].name),
        ),
        stars: at(places, state.party.near) > 1 ? 0 : 1 + Number(under >= 0) + Number(under >= 1),
        facts: state.cards.map(
          (card, seat) => [nameAt(seat), `${sum(card)} (${signed(overPar(state, seat))})`] as const,
        ),
      };
    },
  };
}
