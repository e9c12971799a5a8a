import { at, minBy, range, type Vec, vec } from '@playloft/engine/rules';
import {
  disc,
  drawBackdrop,
  easeOut,
  fade,
  nameAt,
  type Pen,
  placed,
  pulse,
  rectAround,
  shadow,
  type Sound,
  sounds,
  star,
  type Summary,
  type Target,
  thereAndBack,
  type View,
} from '@playloft/engine/stage';
import { listed, ordinal } from '@playloft/engine/words';
import { drawPlate } from '../kits/rivals/view/plate';
import type { Animal } from '../kits/rivals/view/portrait';
import { coloursIn, type Cue, ROLL_TICKS } from './match';
import { t } from './messages';
import { onlyChoice } from './rules';
import { HOME, SEATS, stepsMade, victimsAt, YARD } from './track';
import { drawBoard, drawDie, drawLawn, TEAMS } from './view/art';
import { DIE_SIZE, type Layout, layoutFor, spotOf } from './view/layout';
import { choices, drawRoutes, drawTokens, type LudoStage, type Shown } from './view/tokens';

const FACES: Animal[] = ['fox', 'frog', 'tiger', 'cat'];
const RATTLE: Sound = { frequency: 700, volume: 0.45, wave: 'triangle', release: 0.025, noise: 2 };
/** How near to a token a tap must be, in squares. */
const TAP_REACH = 2;

function isYou(state: Shown, colour: number): boolean {
  return coloursIn(state).indexOf(colour) === state.party.you;
}

function nameOf(state: Shown, colour: number): string {
  return nameAt(state.party, coloursIn(state).indexOf(colour), at(TEAMS, colour).name);
}

/** Whether the colour to play is not at this device. */
function isOthersTurn(state: Shown): boolean {
  const { sitters, names } = state.party;
  const isShared = names.length === 0 && sitters[coloursIn(state).indexOf(state.seat)] === 'person';
  return !isShared && !isYou(state, state.seat);
}

function drawPlayers(stage: LudoStage, pen: Pen, layout: Layout): void {
  const { state } = stage;
  state.tokens.forEach((places, seat) => {
    if (places.length === 0) return;
    const active = seat === state.seat;
    const cheerful =
      active && (state.step.kind === 'over' || (state.step.kind === 'pausing' && state.step.again));
    const { x, y } = drawPlate(stage, pen, layout.plateOf(seat), {
      name: nameOf(state, seat),
      animal: at(FACES, seat),
      picture: state.party.faces?.[coloursIn(state).indexOf(seat)],
      mood: cheerful ? 'happy' : 'calm',
      active,
      color: at(TEAMS, seat).color,
    });
    const home = places.filter((place) => place === HOME).length;
    for (const index of range(places.length))
      star(pen, { x: x + 7 + 15 * index, y }, 7, index < home ? '#ffd23f' : fade('#ffffff', 0.25));
  });
}

function drawThrow(
  { state, tweens, timeMs }: LudoStage,
  pen: Pen,
  layout: Layout,
  blend: number,
): void {
  const { step, seat, roll } = state;
  const spot = tweens.point('die', layout.dieOf(seat), { durationMs: 240 });
  const thrown = step.kind === 'rolling' ? (ROLL_TICKS - step.ticksLeft + blend) / ROLL_TICKS : 1;
  const beat = step.kind === 'to-roll' ? pulse(timeMs, 900) : 0;
  const value = thrown < 0.8 ? 1 + ((roll + 5 * Math.floor(thrown * 6)) % 6) : roll;
  const hop = thereAndBack(thrown);
  if (step.kind === 'to-roll')
    disc(pen, spot, 33 + 5 * beat, {
      fill: fade('#ffffff', 0.35),
      stroke: at(TEAMS, seat).color,
      width: 3,
    });
  shadow(pen, { x: spot.x + 3, y: spot.y + 20 }, 30, 12);
  const pose = {
    x: spot.x,
    y: spot.y - 20 * hop,
    angle: 2 * Math.PI * easeOut(thrown),
    scale: (DIE_SIZE / 40) * (1 + 0.25 * hop + 0.06 * beat),
  };
  placed(pen, pose, () => drawDie(pen, value));
}

function react(stage: LudoStage, cue: Cue): void {
  const { state, effects } = stage;
  const layout = layoutFor(stage.size);
  const { seat, roll } = state;
  const die = layout.dieOf(seat);
  const spotOfToken = (token: number): Vec =>
    layout.camera.toStage(spotOf(seat, token, at(at(state.tokens, seat), token)));

  switch (cue.kind) {
    case 'thrown':
      return range(5).forEach((bounce) =>
        stage.sound(RATTLE, { delayMs: 110 * bounce - 7 * bounce ** 2 }),
      );
    case 'rolled':
      if (roll === 6)
        effects.burst(die, { colors: ['#ffd23f', '#ffffff'], form: 'spark', fall: 0 });
      if (roll === 6) stage.sound(sounds.coin);
      return stage.announce(
        isYou(state, seat)
          ? t('You rolled {roll}', { roll })
          : t('{name} rolled {roll}', { name: nameOf(state, seat), roll }),
      );
    case 'stuck': {
      const waiting = at(state.tokens, seat).includes(YARD);
      const usual = waiting ? t('Needs a six') : t('Too many');
      return isOthersTurn(state)
        ? undefined
        : effects.float(die, state.house ? t('No move') : usual, { size: 16 });
    }
    case 'three-sixes':
      stage.sound(sounds.nudge);
      return effects.shout(t('Three sixes!'), { color: '#ff8fa3', size: 34 });
    case 'turn':
      return isOthersTurn(stage.state) ? undefined : stage.sound(sounds.tap);
    case 'hopped':
      return stage.sound(sounds.pop, { step: Math.max(0, roll - cue.left - 1), volume: 0.7 });
    case 'caught':
      effects.burst(spotOfToken(cue.token), {
        colors: [at(TEAMS, cue.victim.seat).color, '#ffffff'],
        count: 20,
        form: 'shard',
      });
      effects.float(spotOfToken(cue.token), t('Caught!'), { color: '#ffd23f', size: 24 });
      effects.shake(5);
      stage.sound(sounds.thud);
      const [name, victim] = [at(TEAMS, seat).name, at(TEAMS, cue.victim.seat).name];
      return stage.announce(t('{name} caught {victim}', { name, victim }));
    case 'home':
      effects.burst(spotOfToken(cue.token), {
        colors: TEAMS.map(({ color }) => color),
        count: 30,
        form: 'spark',
        reach: 110,
      });
      effects.shout(t('Home!', { context: 'arrived' }), { color: at(TEAMS, seat).color });
      return stage.sound(sounds.cheer);
  }
}

function targetsOf(stage: LudoStage): Target[] {
  const { state } = stage;
  const { seat, roll } = state;
  const layout = layoutFor(stage.size);
  if (!state.party.canMove) return [];
  if (state.step.kind === 'to-roll') {
    return [
      {
        id: 'die',
        label: t('Roll the die'),
        area: rectAround(layout.dieOf(seat), 64),
        choose: () => stage.play({ roll: true }),
      },
    ];
  }
  return choices(state).map(({ token, place, spot }) => {
    const catches = place !== YARD && victimsAt(state, place + roll).length > 0;
    return {
      id: `token ${token}`,
      label:
        place === YARD
          ? t('Bring a token out')
          : listed(
              t('Move the token {steps} from home', { steps: HOME - place }),
              catches && t('with a capture'),
            ),
      area: rectAround(layout.camera.toStage(spot), 40),
      choose: () => stage.play({ token }),
    };
  });
}

function summaryOf(state: Shown): Summary {
  const winner = nameOf(state, state.seat);
  if (state.house?.teams) {
    const partner = nameOf(state, (state.seat + 2) % SEATS);
    return { title: t('Winners: {names}', { names: listed(winner, partner) }) };
  }
  const ahead = state.tokens.filter((places) => stepsMade(places) > stepsMade(at(state.tokens, 0)));
  return {
    title: isYou(state, state.seat) ? t('You win!') : t('{name} wins', { name: winner }),
    facts: [
      [nameOf(state, 0), ordinal(ahead.length + 1)],
      [
        t('Home', { context: 'tokens that finished' }),
        String(at(state.tokens, 0).filter((place) => place === HOME).length),
      ],
      [t('Captures'), String(state.captures)],
    ],
  };
}

export function createView(stage: LudoStage): View<Shown, Cue> {
  const roll = (): boolean => stage.play({ roll: true });

  function tokenNear(point: Vec): number | undefined {
    const tapped = layoutFor(stage.size).camera.toWorld(point);
    const near = choices(stage.state).filter(({ spot }) => vec.distance(spot, tapped) < TAP_REACH);
    return minBy(near, ({ spot }) => vec.distance(spot, tapped))?.token;
  }

  return {
    draw(pen, frame) {
      const layout = layoutFor(stage.size);
      const { camera } = layout;
      drawBackdrop(stage, pen, (picture) => {
        drawLawn(picture, stage.size);
        camera.look(picture, () => drawBoard(picture));
      });
      camera.look(pen, () => drawRoutes(stage, pen));
      drawPlayers(stage, pen, layout);
      drawTokens(stage, pen, camera, frame);
      drawThrow(stage, pen, layout, frame.blend);
    },
    cue: (cue) => react(stage, cue),
    press(point) {
      if (roll() || !stage.state.party.canMove) return undefined;
      const token = tokenNear(point);
      if (token === undefined) stage.nudge(point, t('Pick a token that hops'));
      else stage.play({ token });
      return undefined;
    },
    hover: (point) => stage.state.step.kind === 'to-roll' || tokenNear(point) !== undefined,
    key: ({ action, repeat }) => action === 'confirm' && (repeat || roll()),
    steer() {
      const only = stage.state.party.canMove && onlyChoice(stage.state);
      if (only) stage.play(only);
    },
    targets: () => targetsOf(stage),
    coach() {
      const layout = layoutFor(stage.size);
      return stage.fresh
        ? {
            words: t('Tap to roll. A six lets a token out'),
            path: [layout.dieOf(0)],
          }
        : undefined;
    },
    summary: () => summaryOf(stage.state),
    endHoldMs: 1600,
  };
}
