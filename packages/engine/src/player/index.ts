import './styles/frame.css';
import './styles/bar.css';
import './styles/sheets.css';
import './styles/options.css';
import './styles/levels.css';
import './styles/result.css';

export { dress, type Outfit } from '../stage/looks';
export { button, div, element, fill } from './dom';
export type * from './host';
export { mountPlayer } from './player';
export { mountReplay, type Replay } from './replay';
