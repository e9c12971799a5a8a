import { at, createRng, minBy, range, vec, type Vec } from '@playloft/engine/rules';
import {
  type Button,
  type Camera,
  centreOf,
  chip,
  drawBackdrop,
  drawButtons,
  formatScore,
  type Pen,
  placed,
  pressButton,
  type Rect,
  rect,
  rectAround,
  shape,
  sounds,
  type StageSize,
  type Target,
  type View,
  xy,
} from '@playloft/engine/stage';
import { INK, outlined } from '../kits/arcade/view/toon';
import { rattle } from '../kits/dice/view/die';
import { JIG } from '../kits/dice/view/music';
import { match } from './match';
import { t } from './messages';
import { opponent, rallyFor } from './opponent';
import { guardOf, landsOf, landsToWin, mayAttack, oddsOf } from './realm';
import type { Cue } from './state';
import { drawBattle } from './view/battle';
import { cameraOver, drawLand, drawSeaAndShore, drawStack, spotOf, traceCoast } from './view/chart';
import { crewName, CREWS, drawCrews, type IsleStage, type Shown } from './view/crews';
import { drawFerry, drawLandmark, newsAt } from './view/landmarks';

function layoutFor({ width, height, portrait }: StageSize): {
  crews: Rect;
  chart: Rect;
  button: Rect;
} {
  if (portrait)
    return {
      crews: rect(4, 5, width - 8, 40),
      chart: rect(0, 62, width, height - 118),
      button: rect(width / 2 - 85, height - 54, 170, 48),
    };
  return {
    crews: rect(6, 8, 78, height - 16),
    chart: rect(88, 14, width - 200, height - 16),
    button: rect(width - 116, height - 58, 110, 50),
  };
}

export function createView(stage: IsleStage): View<Shown, Cue> {
  let picked: number | undefined;
  const cameraNow = (): Camera => cameraOver(stage.state.lands, layoutFor(stage.size).chart);
  const standOf = (camera: Camera, land: number, cell = 0): Vec =>
    camera.toStage(spotOf(at(at(stage.state.lands, land).cells, cell)));
  const isTarget = (land: number): boolean =>
    picked !== undefined && mayAttack(stage.state, picked, land);

  function choose(land: number): void {
    const { state } = stage;
    const spot = standOf(cameraNow(), land);
    if (!state.party.canMove) return;
    if (at(state.lands, land).owner === state.seat) {
      picked = picked === land ? undefined : land;
      stage.sound(sounds.pick);
    } else if (picked === undefined) {
      stage.nudge(spot, t('Pick one of your own lands first'));
    } else {
      stage.attempt(
        { from: picked, to: land },
        spot,
        at(state.lands, picked).dice < 2
          ? t('It takes two dice to attack')
          : t('Those lands do not touch'),
      );
    }
  }

  function buttons(): Button[] {
    const end = (): void => void stage.play({ rally: picked ?? rallyFor(stage.state) });
    return stage.state.party.canMove
      ? [
          {
            id: 'end',
            label: t('End turn'),
            area: layoutFor(stage.size).button,
            color: '#ffb020',
            ink: INK,
            choose: end,
          },
        ]
      : [];
  }

  function drawPieces(pen: Pen, camera: Camera): void {
    const { state } = stage;
    const scale = 1.12 * camera.zoom;
    const flag = state.party.canMove ? (picked ?? rallyFor(state)) : undefined;
    for (const index of range(state.lands.length).toSorted(
      (a, b) => standOf(camera, a).y - standOf(camera, b).y,
    )) {
      const { dice, owner, landmark } = at(state.lands, index);
      const { x, y } = standOf(camera, index);
      const shown = Math.round(stage.tweens.value(`dice ${index}`, dice, { durationMs: 260 }));
      if (landmark)
        placed(pen, { x: x - 25 * scale, y: y + 8, scale: 1.25 * scale }, () =>
          drawLandmark(pen, landmark),
        );
      placed(
        pen,
        { x, y: y + 6 - stage.tweens.value(`lift ${index}`, index === picked ? 6 : 0), scale },
        () => {
          if (index === flag) shape(pen, 'M17 2V-30L33-24L17-17', outlined('#ffffff', 1.8));
          stage.cached(pen, `stack ${owner} ${shown}`, rect(-26, -48, 54, 68), (sprite) =>
            drawStack(sprite, shown, at(CREWS, owner).color),
          );
        },
      );
    }
    for (const index of picked === undefined ? [] : range(state.lands.length).filter(isTarget)) {
      const odds = oddsOf(at(state.lands, picked ?? 0).dice, guardOf(at(state.lands, index)));
      chip(
        pen,
        t('{odds}%', { odds: Math.round(100 * odds) }),
        vec.add(standOf(camera, index), xy(-8, 24)),
        { size: 12, background: odds > 0.6 ? '#14864a' : odds > 0.4 ? '#a86a00' : '#b3202f' },
      );
    }
  }

  return {
    draw(pen) {
      const { state, size } = stage;
      const camera = cameraNow();
      const { battle, lands } = state;
      const lit = battle
        ? [battle.from, battle.to]
        : range(lands.length).filter((land) => land === picked || isTarget(land));
      stage.music(JIG);
      drawBackdrop(stage, pen, (sea, area) => drawSeaAndShore(sea, area, camera, lands));
      camera.look(pen, () => {
        lands.forEach((land, index) => drawLand(pen, land, lit.includes(index) ? 0.25 : 0));
        for (const land of lands) traceCoast(pen, land, { stroke: '#2a2050b0', width: 2.6 });
        drawFerry(pen, lands, stage.timeMs);
        for (const land of lit)
          traceCoast(pen, at(lands, land), {
            stroke: land === (battle?.from ?? picked) ? '#ffffff' : '#fff27a',
            width: 4,
          });
      });
      drawPieces(pen, camera);
      drawCrews(stage, pen, layoutFor(size).crews);
      const goal = t('{held} of {needed} lands', {
        held: landsOf(state, state.party.near).length,
        needed: landsToWin(state),
      });
      chip(pen, goal, size.portrait ? xy(size.width / 2, 60) : xy(size.width - 60, 22), {
        size: 13,
        maxWidth: 110,
      });
      drawButtons(pen, buttons());
      if (battle?.seats.includes(0)) drawBattle(stage, pen, battle);
    },
    cue(cue) {
      const { state, effects } = stage;
      if (cue.kind === 'thrown') return rattle(stage, Math.min(3, cue.dice));
      if (cue.kind === 'fell')
        return effects.shout(t('{name}: out!', { name: crewName(state, cue.seat) }), { size: 30 });
      if (cue.kind === 'shelled') {
        effects.float(standOf(cameraNow(), cue.to), '−1');
        return stage.sound(sounds.crash, { volume: 0.4 });
      }
      const isOwn = cue.seat === state.party.you;
      if (cue.kind === 'mustered') {
        picked = undefined;
        stage.announce(
          t('{name}: {dice} new dice', { name: crewName(state, cue.seat), dice: cue.dice }),
        );
        return stage.sound(sounds.place);
      }
      picked = isOwn && cue.isWon ? cue.to : undefined;
      effects.burst(standOf(cameraNow(), cue.to), {
        colors: cue.isWon ? [at(CREWS, cue.seat).color, '#ffffff'] : ['#c9c4dd'],
        form: cue.isWon ? 'shard' : 'puff',
        count: 12,
        reach: 40,
      });
      if (!isOwn) return;
      stage.sound(cue.isWon ? sounds.coin : sounds.thud);
      stage.announce(cue.isWon ? t('Land taken') : t('Beaten back'));
    },
    press(point) {
      if (pressButton(stage, buttons(), point)) return undefined;
      const { lands } = stage.state;
      const spot = cameraNow().toWorld(point);
      const gapTo = (land: number): number =>
        Math.min(...at(lands, land).cells.map((cell) => vec.distance(spotOf(cell), spot)));
      const land = minBy(range(lands.length), gapTo) ?? 0;
      if (gapTo(land) < 26) choose(land);
      else picked = undefined;
      return undefined;
    },
    targets() {
      const camera = cameraNow();
      const lands = stage.state.lands.map(({ owner, dice }, land): Target => ({
        id: `land ${land}`,
        label: t('{name}, {dice, plural, one {# die} other {# dice}}', {
          name: crewName(stage.state, owner),
          dice,
        }),
        area: rectAround(standOf(camera, land), 40),
        choose: () => choose(land),
      }));
      return [...lands, ...buttons()];
    },
    coach() {
      const { state } = stage;
      const news = state.turns < 2 * state.seats ? newsAt(state.level) : undefined;
      if (news) return { words: news };
      if (!state.party.canMove || !(stage.fresh || (stage.newcomer && state.turns === 0)))
        return undefined;
      const order = opponent(state, 'hard', createRng(1));
      if ('rally' in order)
        return {
          words: t('End your turn to get new dice'),
          path: [centreOf(layoutFor(stage.size).button)],
        };
      const isReady = picked === order.from;
      return {
        words: isReady ? t('Now a neighbour with fewer dice') : t('Pick one of your tall stacks'),
        path: [standOf(cameraNow(), isReady ? order.to : order.from)],
      };
    },
    summary() {
      const { state } = stage;
      const rounds = Math.ceil((state.turns + 1) / state.seats);
      const isWon = match.places(state)?.[state.party.near] === 1;
      return {
        title: isWon ? t('The island is yours!') : t('Back to the boats'),
        stars: isWon ? 1 + Number(rounds <= 12) + Number(rounds <= 7) : 0,
        facts: [[t('Rounds'), formatScore(rounds)]],
      };
    },
  };
}
