/** Plays tunes on Web Audio. It is fetched only when a game asks for music that would be heard. */
import { at, createRng } from '../../rules';
import { INSTRUMENTS, type Recipe } from './instruments';
import { type Note, scoreOf, stepSeconds, type Tune } from './tune';

/** Notes are booked this far ahead, so that a slow frame does not break the beat. */
const AHEAD_SECONDS = 0.35;
const FULL_LEVEL = 0.55;
const DUCKED = 0.6;
/** A game this far from its tune has paused or jumped, so the tune is cued afresh. */
const ADRIFT_SECONDS = 0.1;
/** After this many time constants a sound has died away. */
const FADED = 6;

export interface Band {
  /** Books the notes that are due soon after `now`. The music fades unless this keeps coming. */
  play(tune: Tune, intensity: number, volume: number, now: number): void;
  /**
   * The same for a game that keeps time, which is `atSeconds` into the tune and must be heard there.
   * Gives how far the music is ahead of it.
   */
  keepTime(tune: Tune, intensity: number, volume: number, now: number, atSeconds: number): number;
  /** Makes room for an effect. */
  duck(now: number): void;
}

interface Performance {
  tune: Tune;
  score: Note[][];
  /** The next step to book, counted on through every repeat, and when it is due. */
  step: number;
  dueAt: number;
  /** Its notes go through this, so that those booked ahead can be called off. */
  bus: GainNode;
}

function createNoise(context: BaseAudioContext): AudioBuffer {
  const rng = createRng(1);
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  noise.getChannelData(0).forEach((_, index, samples) => (samples[index] = rng.range(-1, 1)));
  return noise;
}

export function createBand(output: AudioNode): Band {
  const { context } = output;
  const noise = createNoise(context);
  const stage = new GainNode(context);
  const ducking = new GainNode(context);
  const level = new GainNode(context, { gain: 0 });
  const echo = new DelayNode(context, { delayTime: 0.19 });
  const echoLevel = new GainNode(context, { gain: 0.2 });
  stage.connect(ducking).connect(level).connect(output);
  // A little echo gives the dry oscillators a room. The bass stays out of it.
  stage.connect(new BiquadFilterNode(context, { type: 'highpass', frequency: 400 })).connect(echo);
  echo.connect(echoLevel).connect(echo);
  echoLevel.connect(ducking);
  let playing: Performance | undefined;

  function sourcesOf(
    recipe: Recipe,
    hertz: number,
    start: number,
    into: AudioNode,
  ): AudioScheduledSourceNode[] {
    const { partials, thump, hiss } = recipe;
    const tones = partials.map(([type, ratio, gain]) => {
      const tone = new OscillatorNode(context, { type, frequency: thump?.[0] ?? hertz * ratio });
      if (thump) tone.frequency.setTargetAtTime(thump[1], start, 0.025);
      tone.connect(new GainNode(context, { gain })).connect(into);
      return tone;
    });
    if (!hiss) return tones;
    const rattle = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
    const filter = new BiquadFilterNode(context, { type: 'highpass', frequency: hiss });
    rattle.connect(filter).connect(into);
    return [...tones, rattle];
  }

  function sound(
    { voice, hertz, force }: Note,
    start: number,
    seconds: number,
    bus: AudioNode,
  ): void {
    const recipe: Recipe = INSTRUMENTS[voice.instrument];
    const { attack = 0.004, decay, sustain = 0, release = 0.03, brightness, pan = 0 } = recipe;
    const peak = recipe.level * force * (voice.volume ?? 1);
    const end = start + Math.max(attack, seconds * 0.9);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(peak, start + attack);
    envelope.gain.setTargetAtTime(peak * sustain, start + attack, decay);
    envelope.gain.setTargetAtTime(0, end, release);
    envelope.connect(new StereoPannerNode(context, { pan })).connect(bus);

    const filter = brightness && new BiquadFilterNode(context, { frequency: brightness[0] });
    if (brightness) filter?.frequency.setTargetAtTime(brightness[1], start, decay);
    filter?.connect(envelope);
    for (const source of sourcesOf(recipe, hertz, start, filter ?? envelope)) {
      source.start(start);
      source.stop(end + FADED * release);
    }
  }

  function strikeUp(tune: Tune, step: number, dueAt: number): Performance {
    const bus = new GainNode(context);
    bus.connect(stage);
    return {
      tune,
      score: playing?.tune === tune ? playing.score : scoreOf(tune),
      step,
      dueAt,
      bus,
    };
  }

  function book(piece: Performance, intensity: number, volume: number, now: number): void {
    level.gain.cancelScheduledValues(now);
    level.gain.setTargetAtTime(FULL_LEVEL * volume, now, 0.05);
    level.gain.setTargetAtTime(0, now + AHEAD_SECONDS, 0.08);

    const seconds = stepSeconds(piece.tune);
    while (piece.dueAt < now + AHEAD_SECONDS) {
      for (const note of at(piece.score, piece.step % piece.score.length)) {
        if (intensity >= (note.voice.from ?? 0))
          sound(note, Math.max(now, piece.dueAt), note.steps * seconds, piece.bus);
      }
      piece.step += 1;
      piece.dueAt += seconds;
    }
  }

  return {
    play(tune, intensity, volume, now) {
      if (playing?.tune !== tune) playing = strikeUp(tune, 0, now);
      // After a pause it goes on from the step that it had reached.
      playing.dueAt = Math.max(playing.dueAt, now);
      book(playing, intensity, volume, now);
    },
    keepTime(tune, intensity, volume, now, atSeconds) {
      const seconds = stepSeconds(tune);
      const leadOf = ({ step, dueAt }: Performance): number =>
        step * seconds - (dueAt - now) - atSeconds;
      if (playing?.tune !== tune || Math.abs(leadOf(playing)) > ADRIFT_SECONDS) {
        const step = Math.max(0, Math.ceil((atSeconds - ADRIFT_SECONDS / 2) / seconds));
        playing?.bus.gain.setTargetAtTime(0, now, 0.01);
        playing = strikeUp(tune, step, now + step * seconds - atSeconds);
      }
      book(playing, intensity, volume, now);
      return leadOf(playing);
    },
    duck(now) {
      ducking.gain.cancelScheduledValues(now);
      ducking.gain.setTargetAtTime(DUCKED, now, 0.015);
      ducking.gain.setTargetAtTime(1, now + 0.15, 0.15);
    },
  };
}
