import type { Bot } from '@playloft/engine/rules';
import { wayOut } from '../kits/stacks/stack';
import { type Move, movesIn, PUZZLE, type Tomb } from './tomb';

const BUDGET = 12_000;

export const winningMove = (tomb: Tomb): Move | undefined => wayOut(PUZZLE, tomb, BUDGET);

/** It takes the first pair that it sees. */
export const shortSighted: Bot<Tomb, Move> = (tomb) => movesIn(tomb)[0];

export const bot: Bot<Tomb, Move> = (tomb) => winningMove(tomb) ?? movesIn(tomb)[0];
