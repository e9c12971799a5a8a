import { at, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  darken,
  drawBackdrop,
  drawButtons,
  fade,
  type Pen,
  placed,
  pressButton,
  shifted,
  sounds,
  text,
  type View,
} from '@playloft/engine/stage';
import { safeSquare } from './bot';
import { MINE } from './field';
import { t } from './messages';
import { type Cue, FIELDS, secondsOf, type State } from './rules';
import { drawFlag, drawForest, PALETTE, SQUARE } from './view/art';
import { drawSoil, drawSquares, type Meadow, meadowFor, type MineStage } from './view/meadow';

const HOLD_MS = 320;

function react(stage: MineStage, meadow: Meadow, cue: Cue): void {
  const { state, effects } = stage;
  const centre = (square: number): Vec => centreOf(meadow.areaOf(square));
  if (cue.kind === 'flagged')
    return stage.sound(state.flags[cue.square] ? sounds.pick : sounds.tap);
  const mine = cue.opened.find((square) => state.counts[square] === MINE);
  if (mine !== undefined) {
    effects.shake(12);
    effects.burst(centre(mine), {
      colors: [PALETTE.gold, '#ff7043', '#6b6b7d'],
      form: 'puff',
      count: 24,
      size: 16,
      reach: 90,
    });
    stage.sound(sounds.crash);
    return stage.announce(t('A mine'));
  }
  stage.sound(cue.opened.length > 6 ? sounds.whoosh : sounds.pop, {
    step: at(state.counts, cue.square),
  });
  stage.announce(
    t('{dug} dug. {mines} near', { dug: cue.opened.length, mines: at(state.counts, cue.square) }),
  );
  for (const square of cue.opened.slice(0, 24)) {
    effects.burst(centre(square), {
      colors: [PALETTE.turf, darken(PALETTE.turf, 0.25)],
      form: 'shard',
      count: 4,
      reach: 34,
      fall: 50,
      delayMs: vec.distance(centre(square), centre(cue.square)),
    });
  }
}

export function createView(stage: MineStage): View<State, Cue> {
  let flagging = false;
  let focused: number | undefined;
  let lastDug = 0;
  let pressed: { square: number } | undefined;
  const meadow = (): Meadow => meadowFor(stage.size, stage.state.size, stage.prefers('otherHand'));

  function act(square: number, wantsFlag: boolean): void {
    const { open, flags, counts, phase } = stage.state;
    if (open[square] && counts[square] === 0) return;
    const flag = wantsFlag && !open[square] && phase !== 'waiting';
    stage.attempt(
      { square, flag },
      centreOf(meadow().areaOf(square)),
      flags[square] ? t('Flagged') : undefined,
    );
  }

  function flagButton(): Button[] {
    const style = flagging ? { color: PALETTE.gold, ink: '#4a2414' } : { color: PALETTE.fence };
    return [
      {
        ...style,
        id: 'mode',
        label: flagging ? t('Tap flags') : t('Tap digs'),
        area: at(meadow().panels, 2),
        choose: () => void (flagging = !flagging),
      },
    ];
  }

  function drawPanels(pen: Pen): void {
    const { state } = stage;
    const [left, clock] = [at(meadow().panels, 0), at(meadow().panels, 1)];
    const seconds = secondsOf(state);
    for (const panel of [left, clock]) box(pen, panel, 12, fade('#06200f', 0.6));
    placed(pen, { x: left.x + 26, y: centreOf(left).y }, () =>
      stage.cached(pen, 'flag', SQUARE, drawFlag),
    );
    text(
      pen,
      String(FIELDS[state.size].mines - state.flags.filter(Boolean).length),
      centreOf(shifted(left, 16, 0)),
      { size: 22 },
    );
    text(
      pen,
      `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
      centreOf(clock),
      { size: 22 },
    );
    drawButtons(pen, flagButton());
  }

  function safeTap(): Vec[] {
    return [centreOf(meadow().areaOf(safeSquare(stage.state) ?? 0))];
  }

  return {
    draw(pen) {
      drawBackdrop(stage, pen, (picture, area) => {
        drawForest(picture, area);
        drawSoil(picture, meadow(), stage.state);
      });
      drawSquares(stage, pen, meadow(), lastDug, pressed?.square);
      drawPanels(pen);
    },
    cue(cue) {
      if (cue.kind === 'dug') lastDug = cue.square;
      react(stage, meadow(), cue);
    },
    press(point) {
      const square = meadow().squareAt(point);
      if (pressButton(stage, flagButton(), point) || square === undefined) return undefined;
      const press = { square };
      const end = (held: boolean): void => {
        if (pressed !== press) return;
        pressed = undefined;
        act(square, flagging !== held);
      };
      pressed = press;
      if (stage.size.touch) stage.effects.after(HOLD_MS, () => end(true));
      return {
        move(to) {
          if (meadow().squareAt(to) !== square) pressed = undefined;
        },
        release: () => end(false),
        cancel: () => void (pressed = undefined),
      };
    },
    alternate(point) {
      const square = meadow().squareAt(point);
      if (square !== undefined) act(square, true);
    },
    key({ key }) {
      if (key === 'f' && focused !== undefined) act(focused, true);
      return key === 'f';
    },
    targets() {
      const { counts, open, flags, columns } = stage.state;
      const { areaOf } = meadow();
      return counts.map((count, square) => {
        const what = open[square]
          ? t('{count} near', { count })
          : flags[square]
            ? t('flagged')
            : t('closed');
        return {
          id: String(square),
          label: t('Square {row}, {column}: {what}', {
            row: Math.floor(square / columns) + 1,
            column: (square % columns) + 1,
            what,
          }),
          area: areaOf(square),
          focus: () => void (focused = square),
          choose: () => act(square, false),
        };
      });
    },
    coach: () =>
      stage.fresh
        ? {
            words: t('Numbers count the mines next to them'),
            path: safeTap(),
          }
        : undefined,
    canHint: () => stage.state.phase === 'running',
    hint: () => stage.demonstrate(safeTap()),
    summary() {
      const { state } = stage;
      const facts = [[t('Time'), t('{seconds} s', { seconds: secondsOf(state) })]] as const;
      const stars =
        1 +
        [1, 2].filter((pars) => secondsOf(state) <= pars * FIELDS[state.size].parSeconds).length;
      return state.phase === 'won'
        ? { title: t('Field cleared!'), stars, facts }
        : { title: t('Boom!'), facts };
    },
    endHoldMs: 1800,
  };
}
