import { at, type Vec } from '@playloft/engine/rules';
import {
  drawBackdrop,
  type Grid,
  type Sound,
  sounds,
  type Target,
  type View,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { destinationOf, type Tile } from './board';
import { bot } from './bot';
import { levelOf } from './levels';
import { t } from './messages';
import type { Cue, State } from './rules';
import { drawCase, PALETTE } from './view/art';
import { createHand, gridFor, type TrayStage } from './view/hand';
import { beginProof } from './view/proof';
import { drawBall, drawTallies, drawTiles } from './view/tray';
import { worldOf } from './view/worlds';

const SCRAPE: Sound = {
  frequency: 190,
  volume: 0.55,
  wave: 'triangle',
  attack: 0.02,
  release: 0.08,
  noise: 5,
  muffle: 900,
};
const PROOF_MS = { aFrame: 2, atTheEnd: 200 };
const RAILS = [t('slides up and down'), t('slides across')];
const SIDES = [
  t('top'),
  t('right', { context: 'side' }),
  t('bottom'),
  t('left', { context: 'side' }),
];
const ROLES: Record<Tile['role'], string> = {
  start: t('start tile'),
  goal: t('goal tile'),
  loose: t('loose tile'),
  fixed: t('fixed tile'),
  turntable: t('turntable tile'),
  tunnel: t('tunnel tile'),
};

export function createView(stage: TrayStage): View<State, Cue> {
  const { side, tip } = levelOf(stage.state);
  const proof = beginProof(stage.state);
  const hand = createHand(stage);
  const grid = (): Grid => gridFor(stage.size, side);

  function nextDrag(): Vec[] {
    const slide = bot(stage.state);
    const to = slide && destinationOf(stage.state.board, slide);
    return slide && to !== undefined
      ? [...new Set([slide.cell, to])].map(grid().centre)
      : [grid().centre(0)];
  }

  function targets(): Target[] {
    return stage.state.board.flatMap((tile, cell) => {
      if (!tile) return [];
      const [from, to] = tile.openings.map((way) => at(SIDES, way));
      const groove = from && to ? t('{from} to {to}', { from, to }) : (from ?? t('blank'));
      const what = listed(
        ROLES[tile.role],
        groove,
        !!tile.star && t('star'),
        RAILS[tile.rail ?? -1],
      );
      const label = t('Row {row}, column {column}: {what}', {
        row: Math.floor(cell / side) + 1,
        column: (cell % side) + 1,
        what,
      });
      return { id: String(tile.id), label, area: grid().cell(cell), choose: () => hand.take(cell) };
    });
  }

  return {
    draw(pen, frame) {
      const cells = grid();
      const world = worldOf(stage.state);
      drawBackdrop(stage, pen, (picture, area) => {
        world.paint(picture, area);
        drawCase(picture, cells, side * side, world.case);
      });
      drawTallies(stage, pen, cells, proof.par(PROOF_MS.aFrame));
      drawTiles(stage, pen, cells, hand.held());
      drawBall(stage, pen, cells, frame);
    },
    cue(cue) {
      if (cue.kind === 'slid')
        return stage.sound(stage.state.board[cue.cell] ? sounds.clack : SCRAPE);
      if (cue.kind === 'tunnel') {
        stage.effects.ring(grid().centre(cue.cell), { color: '#f0b8ff' });
        return stage.sound(sounds.whoosh);
      }
      stage.effects.burst(grid().centre(cue.cell), {
        colors: [PALETTE.gold, '#ffffff'],
        form: 'spark',
        count: 16,
        fall: 0,
      });
      stage.sound(cue.kind === 'star' ? sounds.coin : sounds.thud, { step: stage.state.stars });
    },
    press: hand.press,
    hover: (point) =>
      ['loose', 'turntable'].includes(stage.state.board[grid().indexAt(point) ?? -1]?.role ?? ''),
    key: ({ action }) => hand.key(action),
    targets,
    undone: hand.drop,
    coach() {
      return stage.fresh && tip
        ? { words: tip, path: stage.state.level === 1 ? nextDrag() : undefined }
        : undefined;
    },
    hint: () => stage.demonstrate(nextDrag()),
    summary() {
      const par = proof.par(PROOF_MS.atTheEnd);
      const facts: [string, string][] = [[t('Moves'), String(stage.state.slides)]];
      if (par) facts.push([t('Par', { context: 'the target, as in golf' }), String(par)]);
      return { title: t('Home!', { context: 'arrived' }), stars: stage.state.stars, facts };
    },
  };
}
