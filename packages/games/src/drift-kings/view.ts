import { at, lerp, type Vec } from '@playloft/engine/rules';
import {
  formatScore,
  headline,
  type Pen,
  rect,
  sounds,
  type Stage,
  text,
  type View,
  xy,
} from '@playloft/engine/stage';
import { drawBar } from '../kits/gauges/view/gauges';
import { driftFlakes } from '../kits/outdoors/view/air';
import { createFollower } from '../kits/outdoors/view/follower';
import type { Medal } from '../kits/racing/medals';
import { bendOver, poseOn } from '../kits/racing/ribbon';
import { createDriving, padWith } from '../kits/racing/view/driving';
import { drawTally, medalSummary } from '../kits/racing/view/medals';
import { createPacer } from '../kits/racing/view/pacer';
import { drawRoute, INK, PLATE } from '../kits/racing/view/route';
import { bot } from './bot';
import { courseOf } from './course';
import { isHome, LINK_TICKS, MOST_MULTIPLIER } from './drift';
import { t } from './messages';
import { medalOf, standardsOf } from './pilot';
import { rules } from './rules';
import type { Cue, Move, State } from './state';
import { seasonOf } from './view/mountain';
import { buildScene } from './view/scene';
import { SQUEAL, TEMPLE_BELL, TUNE } from './view/sound';

const FILMING = {
  wide: { behind: 10, above: 6, ahead: 6, degrees: 86 },
  upright: { behind: 10, above: 7.6, ahead: 7, degrees: 94 },
  turnLagMs: 130,
};
/** The smoke and the chain's figure take a colour from the multiplier. */
const HEATS = ['#ffffff', '#a8ecff', '#9dffb8', '#ffe27a', '#ffa25c', '#ff7ac8'];
const SQUEAL_EVERY_MS = 150;

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const pacer = createPacer(stage, rules, bot);
  const { level } = stage.state;
  const { ribbon, gates } = courseOf(level);
  const standards = standardsOf(level);
  const scene = buildScene(stage, level, stage.state.car.id);
  const { diorama } = scene;
  const { effects } = stage;
  const camera = createFollower(stage, FILMING);
  const chainSpot = (): Vec => xy(stage.size.width / 2, stage.size.portrait ? 116 : 36);
  let squealMs = 0;

  function drawHud(pen: Pen): void {
    const { car, banked, chain, multiplier, linkTicks } = stage.state;
    const { width } = stage.size;
    const next = Math.min(3, medalOf(stage.state) + 1) as Medal;
    const span = Math.min(210, width - 154);
    drawTally(
      pen,
      formatScore(Math.round(stage.tweens.chase('banked', banked, 90))),
      next,
      formatScore(at(standards, next - 1)),
    );
    drawRoute(pen, rect(width - span - 10, 10, span, 32), [
      { share: car.along / Math.max(...gates), color: '#ffb52e' },
    ]);
    if (linkTicks === 0) return;
    const { x, y } = chainSpot();
    const color = at(HEATS, multiplier - 1);
    text(pen, formatScore(Math.round(chain)), xy(x + 14, y), {
      size: 34,
      weight: 700,
      color: '#ffffff',
      outline: INK,
      align: 'right',
    });
    headline(pen, `×${multiplier}`, xy(x + 52, y), {
      size: 28 + 2 * multiplier,
      color,
      edge: INK,
      angle: -0.12,
    });
    drawBar(pen, rect(x - 70, y + 24, 140, 6), linkTicks / LINK_TICKS, color, PLATE);
  }

  function burst(color: string, count: number): void {
    const { along, side } = stage.state.car;
    diorama.emit(
      {
        at: poseOn(ribbon, along + 4, 1.3 * side, 2),
        color,
        size: 0.3,
        lifeMs: 700,
        spread: 9,
        gravity: 6,
      },
      count,
    );
  }

  return {
    ...createDriving(stage, {
      held: () => stage.state.controls,
      controlsOf: ({ steer, isPushing, isBraking }) => ({
        steer,
        handbrake: isPushing || isBraking,
      }),
    }),
    pad: padWith({ action: 'confirm', label: t('Handbrake') }),
    endHoldMs: 1300,
    draw(pen, { previous, blend, ghost, elapsedMs }) {
      const { state, timeMs } = stage;
      const mixed = (name: 'along' | 'side' | 'course' | 'slip'): number =>
        lerp(previous.car[name], state.car[name], blend);
      const car = {
        ...state.car,
        along: mixed('along'),
        side: mixed('side'),
        course: mixed('course'),
        slip: mixed('slip'),
      };
      const tyres = scene.move(
        car,
        { lit: state.lit, clock: state.clock + blend },
        (ghost ?? pacer())?.car,
      );
      const here = poseOn(ribbon, car.along, car.side);
      // The camera looks into the bend.
      const yaw = here.yaw + 0.4 * car.course + 11 * bendOver(ribbon, car.along, 20);
      diorama.aim(
        camera.follow({ ...here, yaw, rush: car.speed / 70, roll: 0.06 * car.slip }, elapsedMs),
      );
      driftFlakes(diorama, poseOn(ribbon, car.along + 22), seasonOf(level).flakes, elapsedMs);
      stage.music(TUNE, state.controls ? 0.4 + (0.6 * state.multiplier) / MOST_MULTIPLIER : 0);
      if (state.controls && !isHome(state)) {
        stage.hum(48 + 2.6 * car.speed + 70 * Math.abs(car.slip), 0.2);
        for (const tyre of tyres.filter(() => Math.random() < elapsedMs / 22)) {
          const velocity = { x: 6 * Math.cos(here.yaw), y: 1.4, z: 6 * Math.sin(here.yaw) };
          diorama.emit({
            at: tyre,
            color: at(HEATS, state.multiplier - 1),
            size: 0.4 + 0.7 * Math.abs(car.slip),
            lifeMs: 480,
            velocity,
            spread: 1.2,
          });
        }
        if (tyres.length > 0 && timeMs > squealMs) {
          squealMs = timeMs + SQUEAL_EVERY_MS;
          stage.sound(SQUEAL);
        }
      }
      if (!diorama.draw(pen, elapsedMs)) return;
      scene.drawHalos(pen);
      drawHud(pen);
    },
    cue(cue) {
      const below = xy(chainSpot().x, chainSpot().y + 76);
      if (cue.kind === 'lantern') {
        stage.sound(TEMPLE_BELL, { step: cue.multiplier });
        burst('#ffc23d', 24);
        if (cue.unlit === 0)
          effects.shout(t('Every lantern lit!'), { color: '#ffc23d', y: below.y, size: 32 });
      } else if (cue.kind === 'banked') {
        stage.sound(sounds.coin);
        effects.float(below, `+${formatScore(cue.points)}`, { color: '#9dffb8', size: 28 });
      } else if (cue.kind === 'crash') {
        stage.sound(sounds.crash, { volume: 0.6 });
        stage.rumble(0.8, 160);
        camera.jolt(0.25);
        burst('#ffffff', 8);
        if (cue.points > 20)
          effects.float(below, `−${formatScore(cue.points)}`, { color: '#ff8a8a', size: 28 });
      } else if (cue.kind === 'finish') {
        stage.sound(cue.medal > 0 ? sounds.cheer : sounds.sigh);
        if (cue.medal > 0) effects.confetti();
      }
    },
    coach() {
      const { controls, lit, car } = stage.state;
      if (!controls) return { words: t('Steer to start. Steering makes you slide.') };
      if (level === 1 && lit.every((tick) => tick === null))
        return { words: t('Slide over the orange strips') };
      const isHairpin = level === 4 && Math.abs(bendOver(ribbon, car.along + 10, 30)) > 0.033;
      return isHairpin ? { words: t('Hold the handbrake round a hairpin') } : undefined;
    },
    summary() {
      const { lit } = stage.state;
      const count = t('{lit} of {all}', {
        lit: lit.filter((tick) => tick !== null).length,
        all: lit.length,
      });
      return medalSummary(medalOf(stage.state), [t('Lanterns'), count], standards.map(formatScore));
    },
  };
}
