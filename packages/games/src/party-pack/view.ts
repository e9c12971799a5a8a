import { at } from '@playloft/engine/rules';
import { centreOf, disc, fade, type Pen, placed, type View, xy } from '@playloft/engine/stage';
import { LOSS_HOLD_MS } from '../kits/arcade/view/retry';
import { createHands } from '../kits/couch/view/hands';
import { drawScoreboard, summaryOf, tensionOf } from '../kits/couch/view/scoreboard';
import { t } from './messages';
import { contestOf } from './rules';
import type { Cue, State } from './state';
import { characterOf } from './view/dumplings';
import { react } from './view/feedback';
import { PARADE } from './view/music';
import { drawScene, type MarketStage, SHOWS } from './view/scene';

export function createView(stage: MarketStage): View<State, Cue> {
  const hands = createHands(stage, stage.state.series.people);
  const cast = stage.state.cast.map(characterOf);

  function steer(): void {
    for (const seat of hands.seats) {
      const isDown = hands.held(seat, 'confirm') || hands.fingers(seat).length > 0;
      if (isDown !== at(stage.state.hands, seat).isDown) stage.play({ seat, isDown });
    }
  }

  /** Each friend's button lies at the outer edge of her part of the screen. */
  function drawButton(pen: Pen, seat: number): void {
    const { width, height } = stage.size;
    const middle = centreOf(hands.zone(seat));
    const edge = xy(
      middle.x <= width / 2 && seat !== 1 ? 0 : width,
      height * (middle.y < height / 2 ? 0.4 : 0.72),
    );
    const character = at(cast, seat);
    const opacity = at(stage.state.hands, seat).isDown ? 0.6 : 0.25;
    disc(pen, edge, 44, {
      fill: fade(character.color, opacity),
      stroke: character.color,
      width: 3,
    });
    placed(pen, { x: edge.x + (edge.x ? -19 : 19), y: edge.y, scale: 0.3 }, () =>
      character.draw(pen),
    );
  }

  return {
    draw(pen) {
      stage.music(PARADE, tensionOf(stage.state.series) * 1.5);
      drawScene(stage, pen);
      drawScoreboard(stage, pen, cast);
      if (stage.size.touch && hands.seats.length > 1)
        for (const seat of hands.seats) drawButton(pen, seat);
    },
    cue: (cue) => react(stage, cue, cast),
    press(point) {
      const drag = hands.press(point, steer);
      steer();
      return drag;
    },
    steer,
    key: (input) => hands.claims(input),
    coach() {
      const { width, height } = stage.size;
      if (stage.fresh)
        return {
          words: t('One button is all you need. Press to start'),
          path: [xy(width / 2, height * 0.62)],
        };
      return { words: SHOWS[contestOf(stage.state)].rule };
    },
    lossHoldMs: LOSS_HOLD_MS,
    summary: () => summaryOf(stage.state.series, cast),
  };
}
