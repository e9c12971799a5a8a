// Runs before an uploaded game's own scripts, and gives it what its sandbox takes away.
// The server declares `settings` above. packages/contracts/src/hosting/frame.ts has the protocol.

function define(target, name, value) {
  Object.defineProperty(target, name, { configurable: true, get: () => value });
}

function isDenied(read) {
  try {
    read();
    return false;
  } catch {
    return true;
  }
}

/** A Storage over a Map. Games also use it as a plain object, as in `localStorage.best = 5`. */
function createStorage(items, changed) {
  const methods = {
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(String(key)) ?? null,
    setItem(key, value) {
      const [name, text] = [String(key), String(value)];
      let length = name.length + text.length;
      for (const [other, kept] of items) if (other !== name) length += other.length + kept.length;
      if (length > settings.maxLength)
        throw new DOMException('The saves are too large', 'QuotaExceededError');
      items.set(name, text);
      changed();
    },
    removeItem(key) {
      items.delete(String(key));
      changed();
    },
    clear() {
      items.clear();
      changed();
    },
  };
  return new Proxy(Object.create(Storage.prototype), {
    get(target, name) {
      if (name === 'length') return items.size;
      if (Object.hasOwn(methods, name)) return methods[name];
      return items.get(name) ?? target[name];
    },
    set(_target, name, value) {
      methods.setItem(name, value);
      return true;
    },
    deleteProperty(_target, name) {
      methods.removeItem(name);
      return true;
    },
    has: (target, name) => items.has(name) || name in target,
    ownKeys: () => [...items.keys()],
    getOwnPropertyDescriptor: (_target, name) =>
      items.has(name)
        ? { value: items.get(name), configurable: true, enumerable: true, writable: true }
        : undefined,
  });
}

function savesInName() {
  try {
    const { type, items } = JSON.parse(window.name);
    return type === settings.messageType ? Object.entries(items) : [];
  } catch {
    return [];
  }
}

function keepSaves() {
  const items = new Map(savesInName());
  let isDue = false;
  function send() {
    isDue = false;
    const message = { type: settings.messageType, items: Object.fromEntries(items) };
    // The name outlives a reload of the frame.
    window.name = JSON.stringify(message);
    parent.postMessage(message, '*');
  }
  const storage = createStorage(items, () => {
    if (!isDue) queueMicrotask(send);
    isDue = true;
  });
  define(window, 'localStorage', storage);
}

function keepCookiesInMemory() {
  const jar = new Map();
  Object.defineProperty(document, 'cookie', {
    get: () => [...jar.values()].join('; '),
    set(cookie) {
      const [pair] = String(cookie).split(';');
      jar.set(pair.split('=')[0].trim(), pair.trim());
    },
  });
}

/** Without this a game's own pictures and sounds count as foreign, and WebGL refuses them. */
function loadOwnMediaWithCors() {
  for (const { prototype } of [HTMLImageElement, HTMLMediaElement]) {
    const source = Object.getOwnPropertyDescriptor(prototype, 'src');
    Object.defineProperty(prototype, 'src', {
      ...source,
      set(address) {
        if (isOwn(address)) this.crossOrigin ??= 'anonymous';
        source.set.call(this, address);
      },
    });
  }
}

function isOwn(address) {
  try {
    const { host } = new URL(address, document.baseURI);
    return host === location.host;
  } catch {
    return false;
  }
}

/** An opaque origin may start a worker only from a blob or from data, which then loads the script. */
function startOwnWorkersIndirectly() {
  window.Worker = class extends Worker {
    constructor(address, options) {
      const url = JSON.stringify(new URL(address, document.baseURI).href);
      const beside = `const beside = (path) => typeof path === 'string' ? new URL(path, ${url}).href : path;
        const [load, get] = [importScripts, fetch];
        self.importScripts = (...paths) => load(...paths.map(beside));
        self.fetch = (path, init) => get(beside(path), init);`;
      const code =
        options?.type === 'module' ? `import ${url};` : `{ ${beside} } importScripts(${url});`;
      super(isOwn(address) ? `data:text/javascript,${encodeURIComponent(code)}` : address, options);
    }
  };
}

keepSaves();
if (isDenied(() => sessionStorage))
  define(
    window,
    'sessionStorage',
    createStorage(new Map(), () => {}),
  );
if (isDenied(() => document.cookie)) keepCookiesInMemory();
// Engines test for these by name, and then fail on touching them.
if (isDenied(() => navigator.serviceWorker)) delete Navigator.prototype.serviceWorker;
if (isDenied(() => window.caches)) delete window.caches;
if (window.origin === 'null') {
  loadOwnMediaWithCors();
  startOwnWorkersIndirectly();
}
