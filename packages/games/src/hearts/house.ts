/** The rules on which tables differ. */
export interface House {
  /** The game ends once someone has this many points. */
  limit: number;
  passing: boolean;
  /** The jack of diamonds takes ten points off. */
  jack: boolean;
  /** The queen of spades breaks hearts, as a heart does. */
  queenBreaks: boolean;
  /** Points may be thrown on the first trick. */
  firstBlood: boolean;
  /** The moon takes 26 off its shooter, in place of adding them to the others. */
  moonSubtracts: boolean;
}

/** `table` leaves it to the room in which the game is played. */
export type Ruling = 'table' | 'yes' | 'no';

export type Options = Record<Exclude<keyof House, 'limit'>, Ruling> & {
  limit: '100' | '50';
  rivals: 'table' | 'hard';
};

const CLASSIC: Omit<House, 'limit'> = {
  passing: true,
  jack: false,
  queenBreaks: false,
  firstBlood: false,
  moonSubtracts: false,
};

export function houseOf(options: Options, customs: Partial<House>): House {
  const ruled = (rule: keyof typeof CLASSIC): boolean =>
    options[rule] === 'table' ? (customs[rule] ?? CLASSIC[rule]) : options[rule] === 'yes';
  return {
    limit: Number(options.limit),
    passing: ruled('passing'),
    jack: ruled('jack'),
    queenBreaks: ruled('queenBreaks'),
    firstBlood: ruled('firstBlood'),
    moonSubtracts: ruled('moonSubtracts'),
  };
}
