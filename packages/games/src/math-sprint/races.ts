import { t } from './messages';
import {
  adding,
  doubles,
  missing,
  percentages,
  sharing,
  squares,
  takingAway,
  tens,
  times,
  type Topic,
  twoSteps,
} from './questions';

export interface Race {
  name: string;
  topics: Topic[];
  /** The leading rival drives like a player who answers this often. */
  paceSeconds: number;
}

const ALL_TABLES = [2, 3, 4, 5, 6, 7, 8, 9];
const race = (name: string, paceSeconds: number, ...topics: Topic[]): Race => ({
  name,
  paceSeconds,
  topics,
});

export const RACES: Race[] = [
  race(t('Add to 10'), 6, adding(10)),
  race(t('Take from 10'), 5.5, takingAway(10)),
  race(t('Missing Number'), 5.5, missing(10)),
  race(t('Add to 20'), 5, adding(20)),
  race(t('Take from 20'), 5, takingAway(20)),
  race(t('Doubles and Halves'), 4.5, doubles),
  race(t('Jumps of Ten'), 4.5, tens),
  race(t('Plus and Minus'), 4, adding(30), takingAway(30), missing(20)),
  race(t('Twos, Fives, Tens'), 4, times(2, 5, 10)),
  race(t('Threes and Fours'), 4, times(3, 4)),
  race(t('Fair Shares'), 4, sharing(2, 3, 4, 5, 10)),
  race(t('Add to 100'), 4.5, adding(100)),
  race(t('Take from 100'), 4.5, takingAway(100)),
  race(t('Six to Nine'), 3.6, times(6, 7, 8, 9)),
  race(t('Divide and Drive'), 3.6, sharing(...ALL_TABLES)),
  race(t('Table Trophy'), 3.2, times(...ALL_TABLES, 11, 12), sharing(...ALL_TABLES)),
  race(t('Two Steps'), 4, twoSteps),
  race(t('Squares'), 3.2, squares),
  race(t('Percentages'), 3.6, percentages),
  race(
    t('Grand Prix'),
    3.2,
    adding(100),
    takingAway(100),
    times(...ALL_TABLES),
    twoSteps,
    squares,
    percentages,
  ),
];
