import { keepingWorld } from '@playloft/engine/worlds';
import { format } from './format';
import { meta } from './meta';
import { rules } from './rules';
import { createView } from './view';

export const game = keepingWorld({ meta, rules, createView }, format);
