import { cardsOf, HALF, isWhole, PLAIN, waysFrom } from '../hands';
import { t } from '../messages';
import type { Hand } from '../state';

/** What is out of the ordinary in a hand. */
export function lessonFor(hand: Hand): string | undefined {
  const { goal, vanished, numbers } = hand;
  if (goal !== PLAIN.goal) return t('The audience calls for {goal}!', { goal });
  if (vanished) return t('The {sign} has vanished. Do without it', { sign: vanished });
  if (numbers.includes(HALF)) return t('Dividing by a half doubles a number');
  const [plain] = waysFrom(cardsOf(numbers), hand, isWhole);
  return plain ? undefined : t('This hand needs a fraction on the way');
}
