import { describeWorld } from '@playloft/engine/conformance';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';

describeWorld(game, { bot, golden, released: { 1: { ages: [0, 1, 600, 1200], picked: 3 } } });
