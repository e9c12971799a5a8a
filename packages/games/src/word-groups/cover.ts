import { at } from '@playloft/engine/rules';
import { type Cover, drawPoster, line, placed, rect, xy } from '@playloft/engine/stage';
import { drawBubble, drawRaccoon } from './view/raccoon';
import { drawTowel, drawYard, DYES } from './view/yard';

const WORDS = ['sun', 'moon', 'star', 'sock'];

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 1.5 }, () => drawYard(pen, rect(0, 0, size.width / 1.5, 440), []));
  drawPoster(pen, size, {
    title: [
      ['WORD', '#ffd23f'],
      ['LAUNDRY', '#ffffff'],
    ],
    edge: '#3a2a8c',
    halo: '#ffffff',
    subject() {
      line(pen, [xy(-280, -150), xy(280, -150)], '#6b4a36', 4);
      for (const [place, word] of WORDS.entries())
        placed(
          pen,
          { x: (place - 1.5) * 136, y: -150, scale: 1.7, angle: place % 2 === 0 ? 0.04 : -0.04 },
          () => drawTowel(pen, { width: 74, height: 60 }, { word, color: at(DYES, place) }),
        );
      placed(pen, { y: 200, scale: 2.4 }, () => drawRaccoon(pen, 'red', 'calm', 1));
      drawBubble(pen, xy(175, 50), 40);
      drawBubble(pen, xy(215, 130), 24);
      drawBubble(pen, xy(-205, 110), 30);
    },
  });
};
