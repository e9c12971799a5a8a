import { keepingWorld } from '@playloft/engine/worlds';
import { meta } from './meta';
import { format, rules } from './rules';
import { createView } from './view';

export const game = keepingWorld({ meta, rules, createView }, format);
