import { at, range, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  type Coaching,
  divide,
  drawBackdrop,
  easeOut,
  inset,
  ORIGIN,
  type Pen,
  placed,
  type Placement,
  pressButton,
  progress,
  pulse,
  type Rect,
  rect,
  rectAround,
  type Sound,
  sounds,
  type Stage,
  type Target,
  targetAt,
  type View,
  xy,
} from '@playloft/engine/stage';
import { newestAt } from '../kits/puzzles/elements';
import { type Desk, deskFor } from '../kits/puzzles/view/desk';
import { MORNING } from '../kits/puzzles/view/music';
import { STICKER_NAMES } from '../kits/stickers/names';
import { freeAmong, freedBy, nextTile } from './heap';
import { FIRST_LEVEL, isHeld, mouseWait, placesLeft } from './hindrances';
import { t } from './messages';
import type { Move } from './rules';
import { type Cue, SPAN, type State, TRAY } from './state';
import { BISCUIT, drawBiscuit, drawGingerbread, drawKitchen, PICTURES } from './view/bakery';
import { drawHindrance, drawMouse, LESSONS } from './view/hindrances';

const CRUNCH: Sound = { frequency: 360, volume: 0.5, release: 0.12, noise: 3, muffle: 2600 };
const FLIGHT_MS = 190;

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const { tiles, look } = stage.state;
  const desk = (): Desk => deskFor(stage.size, 60);
  const side = (): number => (2 * desk().board.width) / SPAN;
  let hinted: number | 'none' | undefined;

  function spotOf(tile: number): Vec {
    const { x, y, layer } = at(tiles, tile);
    return vec.add(desk().board, xy(((x + 1) * side()) / 2, ((y + 1) * side()) / 2 - 1.5 * layer));
  }

  function slots(): Rect[] {
    const { keys, board } = desk();
    return stage.size.portrait
      ? divide(inset(keys, 3), TRAY, 1, 0)
      : divide(rect(keys.x + 16, board.y + 14, 54, board.height - 28), 1, TRAY, 0);
  }

  function take(tile: number): void {
    const one = at(tiles, tile);
    if (isHeld(one, stage.state.taken))
      stage.nudge(spotOf(tile), one.key === undefined ? LESSONS.hot : LESSONS.locked);
    else stage.play({ tile });
  }

  const targets = (): Target[] =>
    freeAmong(tiles, stage.state.taken).map((tile) => ({
      id: `tile ${tile}`,
      label: STICKER_NAMES[at(PICTURES, at(tiles, tile).kind)],
      area: rectAround(spotOf(tile), side()),
      choose: () => take(tile),
    }));

  function stamp(pen: Pen, tile: number, placement: Placement, isCovered = false): void {
    const { kind, isFaceDown } = at(tiles, tile);
    const shown = isCovered && isFaceDown ? undefined : kind;
    placed(pen, placement, () =>
      placed(pen, { scale: side() / BISCUIT }, () => {
        stage.cached(pen, `${shown} ${isCovered}`, rectAround(ORIGIN, 62), (sprite) =>
          drawBiscuit(sprite, look, shown, isCovered),
        );
        if (!stage.state.taken.includes(tile)) drawHindrance(pen, stage.state, tile);
      }),
    );
  }

  function packAway({ tiles: three, slot, streak }: Cue & { kind: 'matched' }): void {
    const places = slots()
      .slice(slot, slot + 3)
      .map(centreOf);
    const newest = stage.state.taken.at(-1);
    stage.effects.play(2 * FLIGHT_MS, (pen, share) =>
      three.forEach((tile, place) => {
        const landed =
          tile === newest
            ? vec.mix(spotOf(tile), at(places, place), easeOut(Math.min(1, 2 * share)))
            : at(places, place);
        const packed = progress(share, 0.5, 0.5);
        stamp(pen, tile, {
          ...vec.mix(landed, at(places, 1), packed),
          scale: 1 - 0.9 * packed ** 2,
        });
      }),
    );
    stage.effects.burst(at(places, 1), {
      colors: ['#e8b068', '#ffffff', '#ff8fb8'],
      count: 14,
      delayMs: 2 * FLIGHT_MS,
    });
    if (streak > 1)
      stage.effects.float(at(places, 1), t('×{streak}', { streak }), {
        color: '#ffe14d',
        size: 24,
        delayMs: FLIGHT_MS,
      });
    stage.sound(CRUNCH, { step: streak, delayMs: FLIGHT_MS });
  }

  function reasonFor(tile: number): string {
    const alike = stage.state.tray.filter(
      (other) => at(tiles, other).kind === at(tiles, tile).kind,
    );
    if (alike.length === 2) return t('This makes three, and frees the tray');
    if (alike.length === 1) return t('This makes a pair, and its third can be reached');
    return freedBy(stage.state, tile).length > 0
      ? t('This uncovers more, and leaves a way to finish')
      : t('This begins a three that can be finished');
  }

  function coach(): Coaching | undefined {
    if (hinted === 'none') return { words: t('No way was found from here. Undo, or restart') };
    if (hinted !== undefined) return { words: reasonFor(hinted), path: [spotOf(hinted)] };
    if (placesLeft(stage.state) === 1) return { words: t('One place left!') };
    const lesson = newestAt(stage.state.level, FIRST_LEVEL, LESSONS);
    return stage.fresh
      ? { words: lesson ?? t('Take three alike before the tray is full') }
      : undefined;
  }

  return {
    draw(pen) {
      const { state, size, tweens, timeMs } = stage;
      const { board, host } = desk();
      const free = freeAmong(tiles, state.taken);
      stage.music(MORNING);
      drawBackdrop(stage, pen, (picture, area) => {
        drawKitchen(picture, area, size.portrait ? board.y - 10 : 90);
        box(picture, inset(board, -5), 18, { fill: '#7f7898', stroke: '#c8c4dc', width: 5 });
        for (const slot of slots()) box(picture, inset(slot, -4), 12, '#fff6e2');
        for (const slot of slots()) box(picture, inset(slot, 2), 9, '#d9b890');
      });
      placed(pen, host, () =>
        drawGingerbread(
          pen,
          state.taken.length === tiles.length ? pulse(timeMs, 400) : 0.2 * pulse(timeMs, 2000),
        ),
      );
      const wait = mouseWait(state);
      const scale = tweens.value('mouse', Math.min(1, wait));
      if (scale > 0)
        placed(pen, { ...centreOf(at(slots(), TRAY - 1)), scale }, () => drawMouse(pen, wait));
      for (const tile of [
        ...range(tiles.length).filter((one) => !state.taken.includes(one)),
        ...state.tray,
      ]) {
        const slot = slots()[state.tray.indexOf(tile)];
        stamp(
          pen,
          tile,
          tweens.point(`tile ${tile}`, slot ? centreOf(slot) : spotOf(tile), {
            durationMs: FLIGHT_MS,
          }),
          !slot && !free.includes(tile),
        );
      }
    },
    cue(cue) {
      hinted = undefined;
      if (cue.kind === 'matched') return packAway(cue);
      stage.sound(cue.kind === 'took' ? sounds.pick : sounds.cheer);
      stage.announce(
        t('{places, plural, one {# place left} other {# places left}}', {
          places: placesLeft(stage.state),
        }),
      );
    },
    press: (point) => void pressButton(stage, targets(), point),
    hover: (point) => targetAt(targets(), point) !== undefined,
    targets,
    coach,
    hint: () => void (hinted = nextTile(stage.state) ?? 'none'),
    undone: () => (hinted = undefined),
    summary() {
      const { taken, scrapes } = stage.state;
      const isFull = placesLeft(stage.state) === 0;
      return taken.length < tiles.length
        ? { title: isFull ? t('The tray is full') : t('Nothing can be taken'), stars: 0 }
        : { title: t('Not a crumb left!'), stars: Math.max(1, 3 - Math.ceil(scrapes / 3)) };
    },
  };
}
