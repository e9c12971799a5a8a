/** The runner, hurdling a sliding tackle. */
import { range } from '@playloft/engine/rules';
import { type Cover, drawPoster, line, placed, shadow, xy } from '@playloft/engine/stage';
import { drawFootball } from '../kits/football/view/ball';
import { drawAthlete } from '../kits/sports/view/athlete';
import { STILL } from '../kits/sports/view/crowd';
import { POSES } from '../kits/sports/view/poses';
import { lensFor } from './view/camera';
import { drawHorizon, drawPitch, drawProps } from './view/ground';
import { RUNNER } from './view/runner';
import { defenderStrip } from './view/things';
import { LOOKS } from './view/venues';

const ZOOM = 1.3;

export const cover: Cover = (pen, size) => {
  const scene = { width: size.width / ZOOM, height: (size.height * 1.5) / ZOOM };
  const course = { venue: LOOKS.beach, runnerZ: 0, goalZ: 200 };
  const lens = lensFor(scene, 0, 0, 0);
  placed(pen, { scale: ZOOM }, () => {
    drawHorizon(STILL, pen, scene, course.venue, 0);
    drawPitch(pen, lens, course);
    drawProps(STILL, pen, lens, course);
  });
  drawPoster(pen, size, {
    title: [
      ['SOCCER', '#ffffff'],
      ['SPRINT', '#ffd21f'],
    ],
    edge: '#12307a',
    halo: '#ffffff',
    subject() {
      for (const streak of range(4))
        line(
          pen,
          [xy(-250 + 20 * streak, -90 + 42 * streak), xy(-130, -90 + 42 * streak)],
          '#ffffffd0',
          9,
        );
      shadow(pen, xy(0, 185), 190, 20);
      placed(pen, { x: -95, y: 165, scale: 1.9 }, () =>
        drawAthlete(pen, defenderStrip(0, 1), { ...POSES.sliding, hips: 13 }, 'stern', -1.1),
      );
      placed(pen, { x: 40, y: 150, scale: 3 }, () =>
        drawAthlete(pen, RUNNER, POSES.leaping, 'glad', 0.25),
      );
      drawFootball(pen, xy(185, 110), 54, 0.4);
    },
  });
};
