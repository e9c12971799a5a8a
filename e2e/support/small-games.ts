/** Small games that do what real engines do. Each prints what it finds. */
import { readFileSync } from 'node:fs';
import { pageWith, type GameFiles } from './uploads';

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP4z8DwHwAFAAH/VscvDQAAAABJRU5ErkJggg==';

const FONT = new URL(
  '../../apps/web/node_modules/@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2',
  import.meta.url,
);

function tone(): Buffer {
  const samples = Buffer.from(Array.from({ length: 8000 }, (_, at) => (at % 20 < 10 ? 40 : 215)));
  const head = Buffer.from('RIFF....WAVEfmt ....................data....');
  head.writeUInt32LE(36 + samples.length, 4);
  [16, 0x10001, 8000, 8000, 0x80001].forEach((value, at) => head.writeUInt32LE(value, 16 + 4 * at));
  head.writeUInt32LE(samples.length, 40);
  return Buffer.concat([head, samples]);
}

const SAY = `const say = (text) => document.body.append(Object.assign(document.createElement('p'), { textContent: text }));`;

const COUNT_IN_DATABASE = `
  const countIn = (name) => new Promise((resolve) => {
    const opening = indexedDB.open(name, 2);
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore('visits', { autoIncrement: true }).createIndex('by', 'at');
    opening.onsuccess = () => {
      const store = opening.result.transaction('visits', 'readwrite').objectStore('visits');
      store.add({ at: new Date(), bytes: new Uint8Array(3) });
      const counting = store.index('by').count();
      store.transaction.oncomplete = () => resolve(counting.result);
    };
  });`;

/** Counts its visits in every place where a page can keep something. */
export const VISIT_COUNTER: GameFiles = {
  'index.html': pageWith(`<body><script>${SAY}${COUNT_IN_DATABASE}
    localStorage.visits = Number(localStorage.visits ?? 0) + 1;
    sessionStorage.setItem('visits', Number(sessionStorage.getItem('visits')) + 1);
    document.cookie = 'visits=' + (Number(document.cookie.split('=')[1] ?? 0) + 1) + '; max-age=9999';
    const inWorker = new Promise((resolve) => (new Worker('count.js').onmessage = resolve));
    Promise.all([countIn('page'), inWorker]).then(([database, { data }]) => say(
      'local ' + localStorage.visits + ', session ' + sessionStorage.visits + ', ' + document.cookie +
      ', database ' + database + ', worker ' + data));
  </script>`),
  'count.js': `${COUNT_IN_DATABASE} countIn('worker').then(postMessage);`,
};

/** What it prints. */
export function visits(count: number, session = count): string {
  return `local ${count}, session ${session}, visits=${count}, database ${count}, worker ${count}`;
}

const SHOW_COINS = `<script>document.write('<p>coins ' + localStorage.coins + ', name ' + name)</script>`;

export const SHOP: GameFiles = {
  'index.html': pageWith(`
    <button onclick="localStorage.coins = 5; window.name = 'hero'; location = 'shop'">Shop</button>
    <button onclick="localStorage.coins = 8; location.reload()">Again</button>
    <button onclick="localStorage.clear(); location.reload()">Wipe</button>${SHOW_COINS}`),
  'shop/index.html': pageWith(
    `<a href="../">Back</a>${SHOW_COINS}<script>localStorage.seen = 1</script>`,
  ),
};

/** Starts workers in each way, and reads its own picture, sound, font and style sheet. */
export const ENGINE_PARTS: GameFiles = {
  'index.html': pageWith(`<link rel="stylesheet" href="look.css">
    <img src="dot.png"><audio src="tone.wav" loop></audio><canvas></canvas>
    <script src="/parts/main.js"></script><button>Sound</button>`),
  'look.css': '@font-face { font-family: Own; src: url(own.woff2) } p { font-family: Own }',
  'own.woff2': readFileSync(FONT),
  'dot.png': Buffer.from(PIXEL, 'base64'),
  'tone.wav': tone(),
  'parts/word.txt': 'ok',
  'parts/helper.js': 'self.word = "ok";',
  'parts/classic.js': `importScripts('helper.js');
    const asking = new XMLHttpRequest();
    asking.open('GET', 'word.txt', false);
    asking.send();
    onmessage = ({ data }) => postMessage([data, word, asking.responseText, location.pathname.split('/').pop()].join());`,
  'parts/module.js': `import './helper.js';
    onmessage = async ({ data: canvas }) => {
      const picture = await createImageBitmap(await (await fetch('../dot.png')).blob());
      canvas.getContext('2d').drawImage(picture, 0, 0);
      const inner = new Worker(new URL('classic.js', import.meta.url));
      inner.onmessage = ({ data }) => postMessage(data);
      inner.postMessage(canvas.getContext('2d').getImageData(0, 0, 1, 1).data[0]);
    };`,
  'parts/main.js': `${SAY}
    function ask(name, worker, message, moved = []) {
      worker.onmessage = worker.onerror = (event) => say(name + ' ' + (event.data ?? event.message));
      worker.postMessage(message, moved);
    }
    ask('classic', new Worker('parts/classic.js'), 'hi');
    const canvas = document.querySelector('canvas').transferControlToOffscreen();
    ask('module', new Worker('parts/module.js', { type: 'module' }), canvas, [canvas]);
    const blob = URL.createObjectURL(new Blob(['onmessage = ({ data }) => { Atomics.add(data, 0, 7); postMessage("ok") }']));
    const shared = new Int32Array(new SharedArrayBuffer(4));
    const thread = new Worker(blob);
    URL.revokeObjectURL(blob);
    thread.onmessage = () => say('thread ' + shared[0]);
    thread.postMessage(shared);

    onload = () => {
      const pen = new OffscreenCanvas(1, 1).getContext('2d');
      pen.drawImage(document.querySelector('img'), 0, 0);
      say('picture ' + pen.getImageData(0, 0, 1, 1).data[0]);
      const gl = new OffscreenCanvas(1, 1).getContext('webgl');
      gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, document.querySelector('img'));
      say('texture ' + gl.getError());
      document.fonts.load('9px Own').then(([font]) => say('font ' + font.status));
      say('rules ' + document.styleSheets[0].cssRules.length);
    };
    onclick = () => {
      const [audio, sound] = [document.querySelector('audio'), new AudioContext()];
      const meter = sound.createMediaElementSource(audio).connect(new AnalyserNode(sound));
      audio.play();
      const listening = setInterval(() => {
        const wave = new Float32Array(64);
        meter.getFloatTimeDomainData(wave);
        if (wave.some(Boolean)) say('sound heard', clearInterval(listening));
      }, 20);
    };`,
};
