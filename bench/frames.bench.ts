/** The script time of each frame while a game's golden run plays, on a phone's screen. */
import { timeFrames } from '@playloft/games/studio/frames';
import { type Figure, percentile } from './figures';
import { slugs } from './setups';

const MOST_MS = 8;
const FRAME_MS = 1000 / 60;

export default async function* frames(): AsyncGenerator<Figure> {
  for await (const [slug, samples] of timeFrames(slugs)) {
    const value = percentile(samples, 0.95);
    yield {
      measure: `${slug}, update and draw, 95th percentile`,
      value,
      unit: 'ms',
      baseline: { name: 'a frame at 60 Hz', value: FRAME_MS },
      target: { text: `${MOST_MS} ms or less`, met: value <= MOST_MS },
    };
  }
}
