/** A corner of the garden, as she sees it and touches it. */
import { at } from '@playloft/engine/rules';
import {
  centreOf,
  chip,
  clipped,
  easeBack,
  glow,
  type Pen,
  placed,
  pulse,
  type Rect,
  rect,
  rectAround,
  type Target,
  xy,
} from '@playloft/engine/stage';
import { FEATURES_AN_AREA, STYLES } from '../state';
import type { ManorStage } from './bench';
import { CORNERS, drawCorner, drawFeature, modelOf, placeOf } from './grounds';

export function wholeScene(stage: ManorStage): Rect {
  return rect(0, 0, stage.size.width, stage.size.height - 118);
}

export function gardenTargets(stage: ManorStage, corner: number): Target[] {
  return stage.state.restored.flatMap((style, feature) => {
    const { x, y, scale } = placeOf(wholeScene(stage), feature);
    const restyle = (): void => void stage.play({ feature, style: (style + 1) % STYLES });
    return Math.floor(feature / FEATURES_AN_AREA) === corner
      ? {
          id: `feature ${feature}`,
          label: modelOf(feature)[0],
          area: rectAround(xy(x, y - 30 * scale), 64 * scale),
          choose: restyle,
        }
      : [];
  });
}

export function drawGarden(stage: ManorStage, pen: Pen, scene: Rect, corner: number): void {
  const { restored } = stage.state;
  clipped(pen, scene, scene.x > 0 ? 14 : 0, () => {
    stage.cached(pen, `corner ${corner} ${scene.width}`, scene, (picture) =>
      drawCorner(picture, scene, corner),
    );
    for (const feature of [3, 4, 0, 1, 2].map((place) => corner * FEATURES_AN_AREA + place)) {
      const { scale, ...spot } = placeOf(scene, feature);
      const grown = stage.tweens.value(
        `feature ${feature}`,
        restored[feature] === undefined ? 0.85 : 1,
        { durationMs: 500, easing: easeBack },
      );
      if (feature === restored.length)
        glow(
          pen,
          xy(spot.x, spot.y - 26 * scale),
          52 * scale,
          '#fff27a',
          0.5 + 0.4 * pulse(stage.timeMs, 1200),
        );
      placed(pen, { ...spot, scale: scale * grown }, () =>
        stage.cached(
          pen,
          `feature ${feature} ${restored[feature]}`,
          rect(-48, -96, 96, 110),
          (sprite) => drawFeature(sprite, feature, restored[feature]),
        ),
      );
    }
  });
  chip(pen, at(CORNERS, corner).name, xy(centreOf(scene).x, scene.y + 20), { size: 15 });
}
