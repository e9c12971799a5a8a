import { at, createRng, range, type Vec } from '@playloft/engine/rules';
import {
  type AtTable,
  box,
  centreOf,
  chip,
  disc,
  drawBackdrop,
  fade,
  inset,
  ORIGIN,
  type Pen,
  placed,
  pulse,
  rectAround,
  type Sound,
  sounds,
  text,
  type View,
} from '@playloft/engine/stage';
import { type Advice, type BoardStage, boardView, nearSide } from '../kits/board/view/board-view';
import { type Cue, match, type Move, type Position, type State } from './match';
import { t } from './messages';
import { RIVALS } from './meta';
import { bestPit } from './opponent';
import { paceOf } from './pace';
import { HOLLOWS, isStore, pitsOf, playablePits, sideOf, sow, storeOf } from './sowing';
import {
  drawCloth,
  drawHollow,
  drawPlank,
  drawSeed,
  GLASS,
  seedSpot,
  SIDE_COLORS,
} from './view/art';
import { type Layout, layoutFor } from './view/layout';
import { drawOpenHand, momentOf } from './view/sower';

const SIDES = [
  { name: t('Jade'), color: SIDE_COLORS[0] },
  { name: t('Coral'), color: SIDE_COLORS[1] },
];
const CLINK: Sound = { frequency: 1100, volume: 0.35, release: 0.05, noise: 0.2 };

function adviceIn(position: Position): Advice {
  const { hollows, side, variant } = position;
  const pit = bestPit(position, 'hard', createRng(0));
  const sowing = sow(hollows, pit, variant);
  const threatIn = (now: number[]): number =>
    Math.max(
      0,
      ...playablePits(now, 1 - side, variant).map((reply) => sow(now, reply, variant).captured),
    );
  const reasons: [boolean, string][] = [
    [sowing.isAgain, t('The last seed lands in your store: play again')],
    [
      sowing.captured > 0,
      variant === 'kalah'
        ? t('End in your empty pit to capture across')
        : t('End on a two or a three to capture'),
    ],
    [threatIn(sowing.hollows) < threatIn(hollows), t('This saves seeds that could be captured')],
    [threatIn(sowing.hollows) === 0, t('This leaves nothing to be captured')],
  ];
  return {
    reason: reasons.find(([holds]) => holds)?.[1] ?? t('This gives a little now, for more later'),
    spots: [pit],
  };
}

export function createView(stage: BoardStage<Position, Move>): View<AtTable<State>, Cue> {
  const position = (): Position => stage.state.position;
  const layout = (): Layout => layoutFor(stage.size, nearSide(stage.state));
  let sown = { plies: -1, atMs: 0 };
  let shown = position().hollows;
  const storedBy = (side: number): number => at(shown, storeOf(side));

  function stamp(pen: Pen, spot: Vec, seed: number, radius: number): void {
    const color = at(GLASS, seed % GLASS.length);
    placed(pen, { ...spot, scale: radius / 31 }, () =>
      stage.cached(pen, color, rectAround(ORIGIN, 26), (sprite) => drawSeed(sprite, color)),
    );
  }

  function drawOutlook(pen: Pen, { hollow }: Layout, pit: number): void {
    const { path, captured, isAgain } = sow(position().hollows, pit, position().variant);
    for (const passed of path) box(pen, inset(hollow(passed), 2), 40, '#ffffff30');
    const last = hollow(path.at(-1) ?? pit);
    box(pen, last, 40, { stroke: '#ffe14d', width: 4 });
    if (isAgain || captured > 0)
      chip(pen, isAgain ? t('Play again') : t('Capture {captured}', { captured }), centreOf(last));
  }

  function draw(pen: Pen, _room: unknown, pointed: number | undefined): void {
    const places = layout();
    const { hollows, side, variant, last } = position();
    drawBackdrop(stage, pen, (picture, area) => {
      drawCloth(picture, area);
      drawPlank(picture, places.board);
      for (const hollow of range(HOLLOWS))
        drawHollow(picture, places.hollow(hollow), at(SIDE_COLORS, sideOf(hollow)));
    });
    const moment = momentOf(
      position(),
      places,
      sown.plies === stage.state.plies ? stage.timeMs - sown.atMs : Infinity,
    );
    const open =
      stage.state.party.canMove && !moment.hand ? playablePits(hollows, side, variant) : [];
    shown = moment.hollows;
    shown.forEach((seeds, hollow) => {
      const area = places.hollow(hollow);
      const glint = fade('#fff3b0', 0.5 + 0.4 * pulse(stage.timeMs, 1400));
      if (open.includes(hollow)) box(pen, inset(area, 1), 40, { stroke: glint, width: 3 });
      if (hollow === last?.pit && seeds === 0) disc(pen, centreOf(area), 4, '#ffd9a080');
      for (const seed of range(seeds))
        stamp(pen, seedSpot(area, seed), seed + hollow, places.radius);
      const lettering = {
        size: isStore(hollow) ? 22 : 17,
        weight: 700,
        color: '#fff3d6',
        outline: '#3a1806',
      };
      text(pen, String(seeds), places.label(hollow), lettering);
    });
    if (moment.hand) drawOpenHand(pen, moment.hand, places.radius / 26);
    moment.flying.forEach((spot, seed) => stamp(pen, spot, seed, places.radius));
    if (pointed !== undefined && open.includes(pointed)) drawOutlook(pen, places, pointed);
  }

  function refusal(pit: number): string {
    if (sideOf(pit) !== position().side) return t('Sow from your own side');
    return position().hollows[pit] === 0
      ? t('That pit is empty')
      : t('You must give your rival seeds');
  }

  return boardView(stage, match, {
    rivals: RIVALS,
    sides: SIDES,
    platesOnTop: true,
    draw,
    drawToken: (pen, side) =>
      placed(pen, { scale: 1.7 }, () => drawSeed(pen, at(SIDE_COLORS, side))),
    noteOf: (side) => String(storedBy(side)),
    spiritsOf: (side) => Math.trunc((storedBy(side) - storedBy(1 - side)) / 5),
    spots: () =>
      [nearSide(stage.state), 1 - nearSide(stage.state)].flatMap(pitsOf).map((id) => {
        const [name, seeds] = [at(SIDES, sideOf(id)).name, at(position().hollows, id)];
        const label = t('{name} pit {pit}: {seeds, plural, one {# seed} other {# seeds}}', {
          name,
          pit: (id % 7) + 1,
          seeds,
        });
        return { id, label, area: layout().hollow(id) };
      }),
    choose(pit, spot) {
      if (sideOf(pit) === position().side) stage.attempt({ pit: pit % 7 }, spot, refusal(pit));
      else stage.nudge(spot, refusal(pit));
    },
    advise: () => adviceIn(position()),
    aim: () => t('Sow a pit, and gather the most seeds in your store'),
    cue({ sown: seeds, captured, streak }) {
      const { liftMs, seedMs, sownMs } = paceOf(position());
      const store = centreOf(layout().hollow(storeOf(sideOf(position().last?.pit ?? 0))));
      sown = { plies: stage.state.plies, atMs: stage.timeMs };
      stage.sound(sounds.pick);
      for (const seed of range(seeds))
        stage.sound(CLINK, { step: seed % 8, delayMs: liftMs + seedMs * (seed + 1) });
      stage.announce(t('{seeds} sown, {captured} captured', { seeds, captured }));
      if (captured === 0 && streak === 0) return;
      stage.sound(sounds.coin, { delayMs: sownMs });
      stage.effects.float(store, captured > 0 ? `+${captured}` : t('Play again'), {
        color: '#ffe14d',
        size: 24,
        delayMs: sownMs,
      });
    },
    summary: () => ({
      facts: SIDES.map(({ name }, side) => [name, String(position().hollows[storeOf(side)])]),
    }),
    endHoldMs: 3200,
  });
}
