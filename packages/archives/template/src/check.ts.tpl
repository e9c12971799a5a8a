/** `npm run check -- [level…]` has the bot play the levels named, or all of them. */
import { autoplay, type Bot, levelCount, range, resolveSetup } from './engine/rules';
import type { Game } from './engine/stage';
import { game } from './game';
import { bot } from './game/bot';

declare const process: { argv: string[] };

const { meta, rules }: Game = game;
const named = process.argv.slice(2).map(Number);
const levels = named.length > 0 ? named : range(levelCount(meta)).map((index) => index + 1);

for (const level of levels) {
  const setup = { ...resolveSetup(meta, { level }), seed: 1 };
  const { phase, score } = autoplay(rules, bot as Bot, setup).status();
  console.log(`Level ${level}: ${phase}, score ${score}`);
}
