import { vec } from '@playloft/engine/rules';
import { disc, formatScore, line, placed, sounds, type Stage } from '@playloft/engine/stage';
import { outlined } from '../../kits/arcade/view/toon';
import { drawPuppet, type Puppet } from '../../kits/puppets/view/puppet';
import { ANIMALS } from '../animals';
import { CELLS } from '../days';
import { t } from '../messages';
import type { Move } from '../rules';
import type { Cue, Place, State } from '../state';
import { FLOCK } from './flock';
import { gardenOf } from './garden';
import { SOUNDS } from './noises';
import { RAKE, ROGUES } from './props';

export function react(stage: Stage<State, Move>, cue: Cue): void {
  const { effects } = stage;
  const { spotOf, unit } = gardenOf(stage.size);
  const hurl = (art: Puppet, from: Place, along: number, turns: number): void =>
    effects.play(550, (pen, share) =>
      placed(
        pen,
        {
          ...vec.mix(spotOf(from), spotOf({ ...from, along }), share),
          scale: unit / 88,
          angle: turns * 6.3 * share,
          opacity: Math.min(1, 3 * (1 - share)),
        },
        () => drawPuppet(pen, art),
      ),
    );

  switch (cue.kind) {
    case 'called':
    case 'walked':
      stage.sound(sounds.place);
      return effects.burst(spotOf(cue.at), {
        colors: ['#e6f5b8'],
        form: 'puff',
        count: 7,
        reach: 30,
      });
    case 'attack': {
      const from = spotOf(cue.at);
      stage.sound(SOUNDS.ptoo);
      if (cue.animal === 'skunk')
        return effects.ring(from, { color: '#b5e63f', radius: 1.6 * unit });
      if (cue.marks.length === 0) return;
      return effects.play(200, (pen, share) => {
        for (const mark of cue.marks.map(spotOf)) {
          if (cue.animal === 'bees')
            disc(pen, vec.mix(from, mark, share), 5, outlined('#ffd21f', 2));
          else
            line(
              pen,
              [from, vec.mix(from, mark, Math.sin(Math.PI * share))],
              cue.animal === 'frog' ? '#ff6f9a' : '#ffffff90',
              7,
            );
        }
      });
    }
    case 'eggs':
      stage.sound(cue.eggs < 0 ? sounds.sigh : SOUNDS.cluck);
      return effects.float(
        spotOf(cue.at),
        cue.eggs < 0 ? formatScore(cue.eggs) : `+${formatScore(cue.eggs)}`,
        { size: 17, color: cue.eggs < 0 ? '#ff8a8a' : '#fff3dc' },
      );
    case 'blast':
      stage.sound(cue.animal === 'hedgehog' ? sounds.crash : SOUNDS.crow);
      effects.shake(7);
      if (cue.animal === 'goat') return hurl(FLOCK.goat.art, cue.at, CELLS + 1, 0);
      return effects.ring(spotOf(cue.at), {
        color: '#ffd23f',
        radius: (ANIMALS[cue.animal].blast?.cells ?? 1) * unit,
      });
    case 'lost':
      stage.sound(sounds.sigh);
      return hurl(FLOCK[cue.animal].art, cue.at, cue.at.along - 2, 0);
    case 'routed':
      stage.sound(SOUNDS.squeak);
      return hurl(ROGUES[cue.raider].art, cue.at, cue.at.along + 2, 1);
    case 'rake':
      stage.sound(sounds.crash);
      stage.rumble(1, 200);
      effects.shake(9);
      return hurl(RAKE, { lane: cue.lane, along: -0.6 }, CELLS, 3);
    case 'wave':
      if (cue.isRush) stage.sound(SOUNDS.crow);
      return cue.isRush
        ? effects.shout(t('Here they all come!'), { color: '#ff9a5c', size: 28 })
        : stage.announce(t('Wave {wave}', { wave: stage.state.wave }));
  }
}
