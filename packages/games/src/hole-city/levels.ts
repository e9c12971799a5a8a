import { t } from './messages';
import type { PlanId } from './town';

export interface Level {
  name: string;
  /** Lots along each side. */
  across: number;
  rivals: number;
  plans: readonly PlanId[];
}

const town = (name: string, across: number, rivals: number, ...plans: PlanId[]): Level => ({
  name,
  across,
  rivals,
  plans,
});

export const LEVELS_A_SEASON = 4;

export const LEVELS: readonly Level[] = [
  town(t('Little Nibbling'), 4, 2, 'park', 'houses', 'works'),
  town(t('Market Munch'), 4, 2, 'market', 'houses', 'park', 'parking'),
  town(t('Pumpkin End'), 4, 3, 'farm', 'houses', 'market', 'park'),
  town(t('High Street'), 5, 3, 'offices', 'park', 'parking', 'market', 'works'),
  town(t('Sandwich Bay'), 4, 3, 'beach', 'houses', 'market', 'park'),
  town(t('Crate Quay'), 5, 3, 'docks', 'beach', 'works', 'parking'),
  town(t('Prickle Gulch'), 4, 3, 'desert', 'farm', 'works', 'houses'),
  town(t('Oasis Heights'), 5, 4, 'desert', 'offices', 'beach', 'market', 'docks'),
  town(t('Lantern Gardens'), 5, 4, 'temple', 'park', 'market', 'houses'),
  town(t('Harvest Fair'), 5, 4, 'fair', 'farm', 'market', 'parking'),
  town(t('Tight Squeeze'), 4, 5, 'works', 'offices', 'fair', 'temple'),
  town(t('Old Capital'), 6, 5, 'temple', 'offices', 'park', 'fair', 'docks', 'houses'),
  town(t('Frosting'), 5, 4, 'woods', 'houses', 'fair', 'market'),
  town(t('Cold Cuts'), 5, 5, 'docks', 'woods', 'works', 'offices'),
  town(t('Sugar Peak'), 5, 5, 'fair', 'woods', 'temple', 'parking'),
  town(t('Polar Launch'), 6, 5, 'spaceport', 'woods', 'works', 'docks', 'houses'),
  town(t('Midnight Snack'), 5, 5, 'offices', 'market', 'parking', 'park', 'fair'),
  town(t('Cape Crunch'), 5, 5, 'spaceport', 'desert', 'beach', 'docks'),
  town(t('Feeding Frenzy'), 4, 5, 'fair', 'offices', 'market', 'spaceport', 'farm'),
  town(
    t('The Big Cheese'),
    6,
    5,
    'offices',
    'temple',
    'spaceport',
    'fair',
    'park',
    'desert',
    'market',
    'parking',
    'beach',
  ),
];
