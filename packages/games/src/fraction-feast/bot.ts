import { at, type Bot } from '@playloft/engine/rules';
import { answerTo } from './orders';
import type { Move } from './rules';
import type { State } from './state';

export const bot: Bot<State, Move> = ({ orders, served }) => answerTo(at(orders, served));
