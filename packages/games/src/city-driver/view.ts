import { lerp, range, TICKS_PER_SECOND, vec } from '@playloft/engine/rules';
import { formatScore, sounds, type Stage, type View, xy } from '@playloft/engine/stage';
import { createFollower } from '../kits/outdoors/view/follower';
import { flat, raised } from '../kits/outdoors/view/points';
import { createDriving, padWith } from '../kits/racing/view/driving';
import { medalSummary } from '../kits/racing/view/medals';
import { createPacer } from '../kits/racing/view/pacer';
import { drawRain } from '../kits/sports/view/weather';
import { bot } from './bot';
import { isWithin } from './cab';
import { t } from './messages';
import { medalOf, rules } from './rules';
import { isRaining, SHIFT_TICKS, targetsOf } from './shifts';
import type { Cue, Move, State } from './state';
import { townOf, WALL } from './town';
import { drawHud } from './view/hud';
import { buildScene } from './view/scene';
import { HORN, TILL, TUNE } from './view/sound';

const FILMING = {
  wide: { behind: 11, above: 8, ahead: 7, degrees: 86 },
  upright: { behind: 11, above: 8.6, ahead: 9, degrees: 94 },
  turnLagMs: 170,
};
const TIP_WORDS = {
  jump: t('Wheee!'),
  brush: t('Close one!'),
  park: t('How pretty!'),
  bump: t('My cake!'),
};
const LAST_CALL_TICKS = 15 * TICKS_PER_SECOND;

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const { level } = stage.state;
  const { houses } = townOf(level);
  const scene = buildScene(stage, level, stage.state.cab.id);
  const { diorama } = scene;
  const { effects } = stage;
  const camera = createFollower(stage, FILMING);
  const pacer = createPacer(stage, rules, bot);

  function burst(color: string, count: number): void {
    const { cab } = stage.state;
    diorama.emit(
      {
        at: raised(cab, cab.height + 2),
        color,
        size: 0.4,
        lifeMs: 750,
        velocity: raised(vec.fromAngle(cab.travel, 0.6 * cab.speed), 7),
        spread: 6,
        gravity: 20,
      },
      count,
    );
  }

  const say = (words: string, color: string, row = 0): void =>
    effects.float(xy(stage.size.width / 2, stage.size.height * 0.42 + 30 * row), words, {
      color,
      size: 24,
    });

  return {
    ...createDriving(stage, {
      held: () => stage.state.controls,
      controlsOf: ({ steer, isPushing, isBraking }) => ({
        steer,
        skid: isPushing,
        brake: isBraking,
      }),
    }),
    pad: padWith({ action: 'down', label: t('Brake') }, { action: 'confirm', label: t('Skid') }),
    endHoldMs: 1200,
    draw(pen, { previous, blend, ghost, elapsedMs }) {
      const { state, timeMs, size } = stage;
      const mixed = (name: 'x' | 'y' | 'height' | 'heading' | 'travel'): number =>
        lerp(previous.cab[name], state.cab[name], blend);
      const cab = {
        ...state.cab,
        x: mixed('x'),
        y: mixed('y'),
        height: mixed('height'),
        heading: mixed('heading'),
        travel: mixed('travel'),
      };
      scene.show(state, cab, state.clock + blend, timeMs, (ghost ?? pacer())?.cab);
      const shot = camera.follow(
        {
          ...raised(cab, 0.6 * cab.height),
          yaw: lerp(cab.travel, cab.heading, 0.7),
          rush: Math.max(0, cab.speed) / 60,
        },
        elapsedMs,
      );
      // The camera closes in over her, rather than back into a house.
      const shares = range(11).map((step) => step / 10);
      const blocked =
        shares.find((share) =>
          houses.some((block) => isWithin(vec.mix(cab, flat(shot.from), share), block, WALL + 1.2)),
        ) ?? 1;
      const room = stage.tweens.chase('room', blocked, 45);
      const to = raised(vec.mix(cab, flat(shot.to), 0.3 + 0.7 * room), shot.to.y);
      diorama.aim({
        ...shot,
        to,
        from: raised(vec.mix(cab, flat(shot.from), room), shot.from.y + 6 * (1 - room)),
      });
      stage.music(
        TUNE,
        state.controls ? (SHIFT_TICKS - state.clock < LAST_CALL_TICKS ? 1 : 0.6) : 0,
      );
      if (state.controls && state.clock < SHIFT_TICKS)
        stage.hum(42 + 2.8 * Math.abs(cab.speed), 0.14);
      if (!diorama.draw(pen, elapsedMs)) return;
      if (isRaining(level)) drawRain(pen, size, timeMs);
      drawHud(stage, pen);
    },
    cue(cue) {
      if (cue.kind === 'boarded') stage.sound(HORN);
      if (cue.kind === 'jump' || cue.kind === 'brush') stage.sound(sounds.whoosh);
      if (cue.kind === 'bump' || cue.kind === 'land') {
        stage.sound(cue.kind === 'bump' ? sounds.crash : sounds.thud, { volume: 0.6 });
        stage.rumble(0.7, 140);
        camera.jolt(0.3);
        burst('#ffffff', 8);
      } else if (cue.kind === 'tip') {
        stage.sound(cue.amount > 0 ? sounds.coin : sounds.sigh);
        say(TIP_WORDS[cue.why], cue.amount > 0 ? '#ffe95c' : '#ff9a8a');
      } else if (cue.kind === 'towed') {
        stage.sound(HORN);
        say(t('Towed back to the road'), '#ffffff');
        burst('#ffffff', 16);
      } else if (cue.kind === 'star') {
        stage.sound(sounds.note, { step: 4 + stage.state.stars.length });
        say(t('Hidden star!'), '#ffe95c', 1);
        burst('#ffd23f', 20);
      } else if (cue.kind === 'paid') {
        stage.sound(TILL);
        say(t('{price} and a tip of {tip}', { price: cue.price, tip: cue.tip }), '#9dffb8');
        burst('#ffd23f', 26);
      } else if (cue.kind === 'finish') {
        stage.sound(cue.medal > 0 ? sounds.cheer : sounds.sigh);
        if (cue.medal > 0) effects.confetti();
      }
    },
    coach() {
      const { controls, ride, fares } = stage.state;
      if (!controls) return { words: t('Steer to start, and drive into the ring') };
      return level === 1 && fares === 0 && ride
        ? { words: t('Follow the green arrows') }
        : undefined;
    },
    summary: () =>
      medalSummary(
        medalOf(stage.state),
        [t('Fares'), String(stage.state.fares)],
        targetsOf(level).map(formatScore),
      ),
  };
}
