import { at, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  chip,
  contains,
  drawBackdrop,
  drawButtons,
  easeInOut,
  fade,
  inset,
  type Pen,
  placed,
  type Placement,
  pressButton,
  pulse,
  rect,
  shifted,
  sounds,
  type Stage,
  thereAndBack,
  type View,
  xy,
} from '@playloft/engine/stage';
import { mostFreeing } from './bot';
import { t } from './messages';
import { type Cue, MOST_SHUFFLES, type Move, openPairs, type State, tilesLeft } from './rules';
import { freeSlots } from './stack';
import { nameOf } from './tiles';
import { drawLacquer, drawTile, FACE, PALETTE } from './view/faces';
import { type Table, tableFor } from './view/table';

type MahjongStage = Stage<State, Move>;

const MEET_MS = 380;

function stampTile(
  stage: MahjongStage,
  pen: Pen,
  face: number,
  placement: Placement,
  veil?: string,
): void {
  placed(pen, placement, () =>
    stage.cached(pen, `tile ${face} ${veil}`, rect(-23, -29, 54, 66), (sprite) => {
      drawTile(sprite, face, stage.prefers('largePrint'));
      if (veil) box(sprite, FACE, 6, veil);
    }),
  );
}

/** The pair swings apart, knocks together and bursts. */
function celebrate(
  stage: MahjongStage,
  table: Table,
  { tiles, points }: Cue & { kind: 'matched' },
): void {
  const starts = tiles
    .map(({ slot, face }) => ({ face, spot: centreOf(table.areaOf(slot)) }))
    .sort((a, b) => a.spot.x - b.spot.x);
  const meeting = vec.mix(at(starts, 0).spot, at(starts, 1).spot, 0.5);
  stage.effects.play(MEET_MS, (pen, share) => {
    starts.forEach(({ face, spot }, index) => {
      const side = (index * 2 - 1) * table.scale;
      const { x, y } = vec.mix(spot, xy(meeting.x + side * 22, meeting.y), easeInOut(share));
      stampTile(stage, pen, face, {
        x: x + side * 44 * thereAndBack(share),
        y,
        scale: table.scale * 1.1,
      });
    });
  });
  stage.effects.burst(meeting, {
    colors: [PALETTE.ivory, PALETTE.jade, PALETTE.gold],
    form: 'shard',
    count: 20,
    size: 6,
    reach: 80,
    fall: 70,
    delayMs: MEET_MS,
  });
  stage.effects.float(meeting, `+${points}`, { color: '#ffd23f', delayMs: MEET_MS });
  stage.sound(sounds.clack, { delayMs: MEET_MS });
  stage.sound(sounds.note, { step: stage.state.streak, delayMs: MEET_MS });
  stage.announce(
    t('{count, plural, one {# tile} other {# tiles}} left', {
      count: tilesLeft(stage.state).length,
    }),
  );
}

export function createView(stage: MahjongStage): View<State, Cue> {
  let selected: number | undefined;
  let hinted: number[] = [];
  const tableOf = (): Table => tableFor(stage.size, stage.state.level);
  const free = (): number[] => freeSlots(stage.state.level, stage.state.faces);
  const centre = (slot: number): Vec => centreOf(tableOf().areaOf(slot));

  function choose(slot: number): void {
    const one = selected;
    if (!free().includes(slot)) return stage.nudge(centre(slot), t('Not free yet'));
    selected = undefined;
    if (one === slot || (one !== undefined && stage.play({ one, other: slot }))) return;
    selected = slot;
    stage.sound(sounds.pick);
  }

  function shuffleButton(): Button[] {
    const left = MOST_SHUFFLES - stage.state.shuffles;
    const area = tableOf().button;
    return [
      {
        id: 'shuffle',
        label: t('Shuffle ({left})', { left }),
        area,
        color: PALETTE.jade,
        muted: left === 0,
        choose: () => stage.attempt({ shuffle: true }, centreOf(area), t('No shuffles left')),
      },
    ];
  }

  function slotAt(point: Vec): number | undefined {
    const { order, areaOf } = tableOf();
    return order.findLast(
      (slot) => stage.state.faces[slot] !== null && contains(areaOf(slot), point),
    );
  }

  function drawStack(pen: Pen, { order, areaOf, scale }: Table): void {
    const { faces, shuffles } = stage.state;
    const open = free();
    order.forEach((slot, index) => {
      const face = at(faces, slot);
      if (face === null) return;
      const landed = stage.tweens.value(`tile ${slot} ${shuffles}`, 1, {
        from: 0,
        delayMs: (450 * index) / order.length,
        durationMs: 220,
      });
      const lift =
        30 * (1 - landed) + stage.tweens.value(`lift ${slot}`, slot === selected ? 5 : 0);
      const area = shifted(areaOf(slot), -lift / 2, -lift);
      stampTile(
        stage,
        pen,
        face,
        { ...centreOf(area), scale, opacity: landed },
        open.includes(slot) ? undefined : fade('#4a2410', 0.24),
      );
      const glare =
        slot === selected ? 1 : hinted.includes(slot) ? 0.4 + 0.6 * pulse(stage.timeMs, 800) : 0;
      if (glare)
        box(pen, inset(area, 1), 6 * scale, {
          fill: fade('#ffd23f', 0.3 * glare),
          stroke: fade('#ff9d00', glare),
          width: 3,
        });
    });
  }

  function forget(): void {
    selected = undefined;
    hinted = [];
  }

  return {
    draw(pen) {
      const table = tableOf();
      drawBackdrop(stage, pen, drawLacquer);
      drawStack(pen, table);
      chip(pen, t('Pairs open: {count}', { count: openPairs(stage.state).length }), table.status);
      drawButtons(pen, shuffleButton());
    },
    cue(cue) {
      forget();
      if (cue.kind === 'matched') celebrate(stage, tableOf(), cue);
      else stage.sound(sounds.whoosh);
    },
    press(point) {
      const slot = slotAt(point);
      if (slot === undefined) pressButton(stage, shuffleButton(), point);
      else choose(slot);
      return undefined;
    },
    hover: (point) => free().includes(slotAt(point) ?? -1),
    targets() {
      const { areaOf } = tableOf();
      return [
        ...free().map((slot) => ({
          id: String(slot),
          label: nameOf(stage.state.faces[slot] ?? 0),
          area: areaOf(slot),
          choose: () => choose(slot),
        })),
        ...shuffleButton(),
      ];
    },
    undone: forget,
    coach() {
      const [pair] = openPairs(stage.state);
      if (!pair)
        return tilesLeft(stage.state).length > 0
          ? {
              words: t('No pair is free. Shuffle or undo'),
              path: [centreOf(tableOf().button)],
            }
          : undefined;
      return stage.fresh
        ? {
            words: t('Match bright tiles in pairs'),
            path: [centre(pair[selected === pair[0] ? 1 : 0])],
          }
        : undefined;
    },
    hint: () => void (hinted = mostFreeing(stage.state) ?? []),
    summary() {
      const { shuffles } = stage.state;
      const left = tilesLeft(stage.state).length;
      return left > 0
        ? { title: t('No pairs left'), facts: [[t('Tiles left'), String(left)]] }
        : {
            title: t('Cleared!', { context: 'all tiles gone' }),
            stars: Math.max(1, 3 - shuffles),
            facts: [[t('Shuffles'), String(shuffles)]],
          };
    },
    endHoldMs: 1300,
  };
}
