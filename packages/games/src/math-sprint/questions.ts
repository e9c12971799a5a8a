/** The kinds of question. Each takes a rung from 1 to 5, which sets the size of its numbers. */
import type { Rng } from '@playloft/engine/rules';

export interface Sum {
  /** With `?` where the answer goes. */
  words: string;
  answer: number;
}

export interface Question extends Sum {
  choices: number[];
}

export type Topic = (rung: number, rng: Rng) => Sum;

export const TOP_RUNG = 5;
export const CHOICES = 4;

const asking = (left: string, answer: number): Sum => ({ words: `${left} = ?`, answer });

/** A total of at most `most` on the top rung, and two parts of it. */
function split(most: number, rung: number, rng: Rng): [total: number, one: number, other: number] {
  const ceiling = Math.ceil((most * (rung + 3)) / (TOP_RUNG + 3));
  const total = rng.int(Math.ceil(ceiling / 2), ceiling);
  const one = rng.int(1, total - 1);
  return [total, one, total - one];
}

export const adding =
  (most: number): Topic =>
  (rung, rng) => {
    const [total, one, other] = split(most, rung, rng);
    return asking(`${one} + ${other}`, total);
  };

export const takingAway =
  (most: number): Topic =>
  (rung, rng) => {
    const [total, one, other] = split(most, rung, rng);
    return asking(`${total} − ${one}`, other);
  };

export const missing =
  (most: number): Topic =>
  (rung, rng) => {
    const [total, one, other] = split(most, rung, rng);
    return { words: `${one} + ? = ${total}`, answer: other };
  };

export const times =
  (...tables: number[]): Topic =>
  (rung, rng) => {
    const [table, by] = [rng.pick(tables), rng.int(rung, 2 + 2 * rung)];
    return asking(`${by} × ${table}`, by * table);
  };

export const sharing =
  (...tables: number[]): Topic =>
  (rung, rng) => {
    const [table, by] = [rng.pick(tables), rng.int(rung, 2 + 2 * rung)];
    return asking(`${by * table} ÷ ${table}`, by);
  };

export const doubles: Topic = (rung, rng) => {
  const half = rng.int(1 + rung, 5 * rung);
  return rng.chance(0.5)
    ? asking(`${half} + ${half}`, 2 * half)
    : // oxlint-disable-next-line words/translated -- it is state, which view/wording.ts translates
      asking(`Half of ${2 * half}`, half);
};

export const tens: Topic = (rung, rng) => {
  const [start, step] = [rng.int(1, 12 * rung), 10 * rng.int(1, rung)];
  return asking(`${start} + ${step}`, start + step);
};

export const twoSteps: Topic = (rung, rng) => {
  const [one, other, more] = [rng.int(2, 4 + rung), rng.int(2, 4 + rung), rng.int(1, 4 * rung)];
  return asking(`${one} × ${other} + ${more}`, one * other + more);
};

export const squares: Topic = (rung, rng) => {
  const side = rng.int(1 + rung, 5 + 2 * rung);
  return rng.chance(0.5)
    ? asking(`${side} × ${side}`, side * side)
    : { words: `? × ? = ${side * side}`, answer: side };
};

export const percentages: Topic = (rung, rng) => {
  const [percent, twentieth] = [
    rng.pick([50, 10, 25, 20, 75, 5].slice(0, rung + 1)),
    rng.int(1, 2 * rung + 1),
  ];
  // oxlint-disable-next-line words/translated -- it is state, which view/wording.ts translates
  return asking(`${percent}% of ${20 * twentieth}`, (percent * twentieth) / 5);
};

/** The wrong choices are the slips that people make: out by one, by two or by ten. */
export function ask(topic: Topic, rung: number, rng: Rng): Question {
  const posed = topic(rung, rng);
  const slips = posed.answer > 15 ? [-10, -2, -1, 1, 2, 10] : [-3, -2, -1, 1, 2, 3];
  const wrong = rng
    .shuffled(slips)
    .map((slip) => posed.answer + slip)
    .filter((choice) => choice >= 0);
  return { ...posed, choices: rng.shuffled([posed.answer, ...wrong.slice(0, CHOICES - 1)]) };
}
