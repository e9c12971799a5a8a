import { at, sum, type Vec } from '@playloft/engine/rules';
import {
  type AtTable,
  box,
  type Button,
  centreOf,
  drawBackdrop,
  drawButtons,
  inset,
  type Pen,
  placed,
  rect,
  sounds,
  text,
  type View,
  xy,
} from '@playloft/engine/stage';
import { type Advice, type BoardStage, boardView, type Spot } from '../kits/board/view/board-view';
import { playerName } from '../kits/board/view/plates';
import { rackLayout, type RackLayout, rackPlate } from '../kits/board/view/racks';
import { type Cue, faultIn, match, type Move, type Position, type State } from './match';
import { t } from './messages';
import { RIVALS } from './meta';
import { byColor, byNumber, HIDDEN, isSet, kindOf, penaltyOf, TILES, valueOf } from './sets';
import { type Laid, layRack, layTable, type TableLayout } from './view/layout';
import { drawSalon, drawTile, TILE } from './view/salon';
import { createTurn, type Turn } from './view/turn';
import { FAULTS, reasonFor, tileName } from './view/words';

const SIDES = [
  { name: t('Ruby'), color: '#ff5a66' },
  { name: t('Sapphire'), color: '#4a9bff' },
  { name: t('Topaz'), color: '#ffb03a' },
  { name: t('Jade'), color: '#3fcf8e' },
];
/** A tile's spot is the tile. These come after them. */
const [SLOT, CLOTH, SORT, BACK, FINISH] = [200, 201, 202, 203, 204];

export function createView(stage: BoardStage<Position, Move>): View<AtTable<State>, Cue> {
  const position = (): Position => stage.state.position;
  const layout = (): RackLayout => rackLayout(stage.size, 3);
  const plateSpot = (side: number): Vec => rackPlate(stage.size, stage.state, side);
  let current = { plies: -1, turn: createTurn(stage.state) };
  let order = byColor;

  function turn(): Turn {
    const { plies } = stage.state;
    if (current.plies !== plies) current = { plies, turn: createTurn(stage.state) };
    return current.turn;
  }

  const table = (): TableLayout => layTable(layout().table, turn().rows());
  const rack = (): Laid[] =>
    layRack(layout().rack, turn().rack(stage.state.party.near).sort(order));

  function finish(point: Vec): void {
    const sets = turn().changed();
    const fault = faultIn(position(), sets);
    if (sets.length > 0 && fault) stage.nudge(point, FAULTS[fault]);
    else stage.attempt(sets.length > 0 ? { sets } : { draw: true }, point, t('Wait for your turn'));
  }

  function buttons(): (Button & { spot: number })[] {
    const { buttons: areas } = layout();
    const { canMove } = stage.state.party;
    const isBegun = turn().changed().length > 0;
    const idle = position().pool.length > 0 ? t('Draw') : t('Pass');
    const sort = (): void => {
      order = order === byColor ? byNumber : byColor;
      stage.sound(sounds.whoosh);
    };
    const back = (): void => stage.sound(turn().back() ? sounds.pick : sounds.nudge);
    return [
      { spot: SORT, label: t('Sort'), color: '#6b45b8', choose: sort },
      {
        spot: BACK,
        label: t('Back'),
        color: '#6b45b8',
        muted: !isBegun && turn().held.length === 0,
        choose: back,
      },
      {
        spot: FINISH,
        label: isBegun ? t('Done') : idle,
        color: isBegun ? '#3fcf8e' : '#f0bd4a',
        ink: '#24123f',
        muted: !canMove || (isBegun && !!faultIn(position(), turn().changed())),
        choose: () => finish(centreOf(at(areas, 2))),
      },
    ].map((button, index) => ({ ...button, id: String(button.spot), area: at(areas, index) }));
  }

  function drawLaid(pen: Pen, { tile, area }: Laid, from: Vec): void {
    const isHeld = turn().held.includes(tile);
    const { x, y } = centreOf(area);
    const spot =
      tile === HIDDEN
        ? xy(x, y)
        : stage.tweens.point(`tile ${tile}`, xy(x, y - (isHeld ? 7 : 0)), {
            from,
            durationMs: isHeld ? 90 : 300,
          });
    const scale = stage.tweens.value(`size ${tile}`, area.width / (TILE.width + 1));
    placed(pen, { ...spot, scale }, () => {
      const look = tile === HIDDEN ? tile : kindOf(tile);
      stage.cached(pen, `tile ${look}`, inset(TILE, -5), (sprite) => drawTile(sprite, tile));
      if (isHeld) box(pen, TILE, 6, { fill: '#3fcf8e40', stroke: '#2bf09a', width: 3.5 });
      else if (position().fresh.includes(tile)) box(pen, TILE, 6, { stroke: '#ffb81f', width: 3 });
    });
  }

  function drawNotes(pen: Pen): Vec {
    const { pool, toOpen } = position();
    const { x, y, width, height } = layout().table;
    const style = { size: 14, weight: 700, color: '#ecdcff' } as const;
    const needed = at(toOpen, stage.state.party.near);
    const laid = sum(turn().changed().map(valueOf));
    if (needed > 0)
      text(pen, t('To open: {laid} of {needed}', { laid, needed }), xy(x + 14, y + height - 16), {
        ...style,
        align: 'left',
      });
    const corner = xy(x + width - 22, y + height - 18);
    text(pen, String(pool.length), xy(corner.x - 14, corner.y + 2), { ...style, align: 'right' });
    placed(pen, { ...corner, scale: 0.42 }, () => drawTile(pen, HIDDEN));
    return corner;
  }

  function draw(pen: Pen): void {
    const { sides, party } = stage.state;
    drawBackdrop(stage, pen, (picture, area) =>
      drawSalon(picture, area, layout().table, layout().rack),
    );
    const pool = drawNotes(pen);
    const { rows, slot } = table();
    const lastPlate = plateSpot((position().side + sides - 1) % sides);
    if (party.canMove) {
      const fill = turn().held.length > 0 ? '#3fcf8e60' : '#ffffff10';
      box(pen, slot, 6, { fill, stroke: '#ecdcff', width: 1.5, dash: [5, 4] });
      text(pen, '+', centreOf(slot), { size: 24, color: '#ecdcff' });
    }
    for (const { tiles, area } of rows) {
      if (!isSet(tiles.map(({ tile }) => tile)))
        box(pen, inset(area, -3.5), 8, {
          fill: '#ff4a5a50',
          stroke: '#ff8a94',
          width: 2,
          dash: [4, 3],
        });
      for (const laid of tiles) drawLaid(pen, laid, lastPlate);
    }
    for (const area of layout().buttons) box(pen, area, 12, '#1c1038');
    drawButtons(pen, buttons());
    for (const laid of rack()) drawLaid(pen, laid, pool);
  }

  function spots(): Spot[] {
    const { rows, slot } = table();
    const { x, y, width, height } = layout().table;
    const below = slot.y + slot.height + 6;
    const tiles = [...rack(), ...rows.flatMap((row) => row.tiles)].filter(
      ({ tile }) => tile !== HIDDEN,
    );
    return [
      ...tiles.map(({ tile, area }) => ({ id: tile, label: tileName(tile), area })),
      { id: SLOT, label: t('A new set'), area: slot },
      { id: CLOTH, label: t('The empty table'), area: rect(x, below, width, y + height - below) },
      ...buttons().map(({ spot, label, area }) => ({ id: spot, label, area })),
    ];
  }

  function advise(): Advice {
    const step = turn().advised();
    if (step === 'back') return { reason: t('That leads nowhere: go back a step'), spots: [BACK] };
    if (!step && turn().changed().length > 0)
      return { reason: t('Every row is a set: end your turn'), spots: [FINISH] };
    const isClosed = at(position().toOpen, position().side) > 0;
    if (!step)
      return {
        reason: isClosed
          ? t('Your sets do not reach 30 yet: draw a tile')
          : t('No tile fits anywhere: draw one'),
        spots: [FINISH],
      };
    const [next, ...later] = step.tiles.filter((tile) => !turn().held.includes(tile));
    const home = step.onto ?? SLOT;
    return {
      reason: reasonFor(step, turn().rows().flat().includes(at(step.tiles, 0))),
      spots: next === undefined ? [home] : later.length > 0 ? [next] : [next, home],
    };
  }

  const company = {
    rivals: RIVALS,
    sides: SIDES,
    plateSpot,
    drawToken: (pen: Pen) => placed(pen, { angle: 0.2, scale: 0.75 }, () => drawTile(pen, HIDDEN)),
    noteOf: (side: number) =>
      t('{count, plural, one {# tile} other {# tiles}}', { count: turn().rack(side).length }),
    spiritsOf: (side: number) =>
      Math.sign(Math.trunc((12 - at(position().racks, side).length) / 7)),
  };

  return boardView(stage, match, {
    ...company,
    draw,
    spots,
    advise,
    inHand: () => turn().actions,
    pickUp(spot) {
      const { held } = turn();
      const isHome = held.length > 0 && !held.includes(spot) && turn().rows().flat().includes(spot);
      if (spot >= TILES || isHome) return false;
      turn().toggle(spot);
      stage.announce(turn().held.map(tileName).join(', '));
      stage.sound(sounds.pick, { step: held.length });
      return true;
    },
    choose(spot, point) {
      const button = buttons().find((one) => one.spot === spot);
      if (button) return button.choose();
      if (turn().held.length === 0) return stage.nudge(point, t('Choose tiles first'));
      const first = at(turn().held, 0);
      turn().put(spot < TILES ? spot : undefined);
      const row =
        turn()
          .rows()
          .find((tiles) => tiles.includes(first)) ?? [];
      stage.announce(row.map(tileName).join(', '));
      stage.sound(sounds.clack);
    },
    aim: () => t('Empty your rack into runs and groups'),
    cue(cue) {
      const plate = plateSpot(cue.seat);
      const words =
        cue.kind === 'laid'
          ? t('{count, plural, one {Lays # tile} other {Lays # tiles}}', { count: cue.tiles })
          : cue.kind === 'drew'
            ? t('Draws')
            : t('Passes');
      stage.effects.float(xy(plate.x, plate.y + 40), words, { size: 16 });
      stage.sound(cue.kind === 'laid' ? sounds.coin : sounds.place, {
        step: cue.kind === 'laid' ? cue.tiles : 0,
      });
      stage.announce(words);
    },
    summary: () => ({
      facts: position().racks.map((tiles, side) => [
        playerName(stage.state, company, side),
        t('Rack weighs {weight}', { weight: penaltyOf(tiles) }),
      ]),
    }),
  });
}
