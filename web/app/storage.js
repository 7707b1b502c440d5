// The user's files, in IndexedDB. Users have this database stored; docs/web.md describes it.

const databaseName = 'carom';
const databaseVersion = 1;
/** Both are keyed by a file's name. A stamp is new at each write, so a tab can see what others have changed. */
const tables = ['files', 'stamps'];

/** @typedef {{bytes: Uint8Array, stamp: number}} File */
/** @typedef {{cause: string, noRoom: boolean}} Failure The cause is a key of data/lang. */
/**
 * @typedef {object} Client
 * @property {() => void} work Reads and writes within the transaction that it asked for, and again if that starts over.
 * @property {(failure?: Failure) => void} done
 * @property {() => void} changed Another tab has written something.
 */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {unknown} error @returns {Failure} */
function failureOf(error) {
  const name = error instanceof DOMException ? error.name : '';
  if (name === 'QuotaExceededError') return { cause: 'platform.storage_full', noRoom: true };
  const cause = name === 'SecurityError' ? 'platform.storage_forbidden' : 'platform.storage_failed';
  return { cause, noRoom: false };
}

/** @param {IDBTransaction} transaction */
function abort(transaction) {
  try {
    transaction.abort();
  } catch {
    // It has ended, or is ending with no more help from the page.
  }
}

/**
 * `io::Storage` for a page. The game reads at once and IndexedDB answers later, so this holds a copy of every
 * file, which each transaction first brings up to date.
 */
export class Store {
  /** @type {Map<string, File>} */
  #files = new Map();
  /** What the running transaction has written; null for a removal. @type {Map<string, File | null>} */
  #written = new Map();
  /** @type {Promise<IDBDatabase> | undefined} */
  #database;
  /** @type {Client | undefined} */
  #client;
  /** The transactions that have not ended. @type {Set<IDBTransaction>} */
  #running = new Set();
  /** Set while the page is kept for Back and Forward, and settles as it returns. @type {Promise<void> | undefined} */
  #away;
  #timesLeft = 0;
  #otherTabs = new BroadcastChannel(databaseName);
  #askedToPersist = false;
  persisted = true;
  /** @type {number | undefined} */
  freeBytes;

  /** Storage that cannot be opened looks empty, and says why at the first write. */
  static async open() {
    const store = new Store();
    store.#otherTabs.onmessage = () => store.#refresh();
    addEventListener('pagehide', (event) => event.persisted && store.#standAside());
    store.#measure();
    await store.#refresh();
    return store;
  }

  /** @param {Client} client */
  serve(client) {
    this.#client = client;
  }

  /** @param {string} name */
  read(name) {
    return (this.#written.has(name) ? this.#written : this.#files).get(name)?.bytes ?? null;
  }

  /** @param {string} name */
  sizeOf(name) {
    return this.read(name)?.length ?? 0;
  }

  /** The names directly within `folder`. @param {string} folder */
  list(folder) {
    return [...new Set([...this.#files.keys(), ...this.#written.keys()])].filter(
      (name) => name.startsWith(folder) && !name.includes('/', folder.length) && this.read(name),
    );
  }

  /**
   * Only within a transaction.
   * @param {string} name
   * @param {Uint8Array | null} bytes Null removes the file.
   */
  write(name, bytes) {
    this.#written.set(name, bytes && { bytes, stamp: Math.random() });
  }

  /** Has the client work on the files while no other tab can, and then tells it how that went. */
  async transact() {
    /** @type {Map<string, File | null>} */
    let written = new Map();
    try {
      await this.#run('readwrite', (files, stamps) => {
        this.#client?.work();
        [written, this.#written] = [this.#written, new Map()];
        for (const [name, file] of written) {
          if (file) {
            files.put(file.bytes, name);
            stamps.put(file.stamp, name);
          } else {
            files.delete(name);
            stamps.delete(name);
          }
        }
      });
    } catch (error) {
      return this.#client?.done(failureOf(error));
    }
    for (const [name, file] of written) {
      if (file) this.#files.set(name, file);
      else this.#files.delete(name);
    }
    if (written.size > 0) this.#otherTabs.postMessage(null);
    // Firefox puts a question to the user, so wait until they have more to lose than a setting.
    this.#measure([...written.keys()].some((name) => name !== 'settings.toml'));
    this.#client?.done();
  }

  async #refresh() {
    await this.#run('readonly', () => {}).catch(() => {});
    this.#client?.changed();
  }

  /**
   * WebKit freezes a page that it keeps for Back and Forward with its transactions open, and those of every other
   * page then wait for them. So such a page ends its own, and starts none until it returns.
   */
  #standAside() {
    this.#timesLeft += 1;
    this.#away = new Promise((resolve) => {
      const comeBack = () => {
        this.#away = undefined;
        resolve();
        this.#refresh();
      };
      addEventListener('pageshow', comeBack, { once: true });
    });
    this.#running.forEach(abort);
  }

  /** @param {IDBTransaction} transaction */
  #track(transaction) {
    this.#running.add(transaction);
    for (const end of ['complete', 'abort']) transaction.addEventListener(end, () => this.#running.delete(transaction));
  }

  #connect() {
    const request = indexedDB.open(databaseName, databaseVersion);
    request.onupgradeneeded = () => {
      if (request.transaction) this.#track(request.transaction);
      for (const table of tables) request.result.createObjectStore(table);
    };
    return answerTo(request).then((database) => {
      // Staying open would block a later release from changing the layout.
      database.onversionchange = () => database.close();
      return database;
    });
  }

  /**
   * A transaction that is cut short by leaving the page starts over when the page returns.
   * @param {IDBTransactionMode} mode
   * @param {(files: IDBObjectStore, stamps: IDBObjectStore) => void} work
   */
  async #run(mode, work) {
    for (;;) {
      const timesLeft = this.#timesLeft;
      try {
        return await this.#attempt(mode, work);
      } catch (error) {
        if (timesLeft === this.#timesLeft) throw error;
      }
    }
  }

  /**
   * @param {IDBTransactionMode} mode
   * @param {(files: IDBObjectStore, stamps: IDBObjectStore) => void} work
   */
  async #attempt(mode, work) {
    /** @type {IDBTransaction} */
    let transaction;
    try {
      while (this.#away) await this.#away;
      const database = await (this.#database ??= this.#connect());
      while (this.#away) await this.#away;
      transaction = database.transaction(tables, mode, { durability: 'strict' });
    } catch (error) {
      // A browser may close the connection at any time. The next attempt opens another.
      this.#database = undefined;
      throw error;
    }
    this.#track(transaction);
    const [files, stamps] = tables.map((table) => transaction.objectStore(table));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      this.#catchUp(files, stamps)
        .then(() => work(files, stamps))
        .catch((error) => {
          reject(error);
          abort(transaction);
        });
    });
  }

  /**
   * @param {IDBObjectStore} files
   * @param {IDBObjectStore} stamps
   */
  async #catchUp(files, stamps) {
    const [names, marks] = await Promise.all([answerTo(stamps.getAllKeys()), answerTo(stamps.getAll())]);
    /** @type {(key: IDBValidKey, index: number) => Promise<[string, File]>} */
    const current = async (key, index) => {
      const name = String(key);
      const known = this.#files.get(name);
      const stamp = marks[index];
      return [name, known && known.stamp === stamp ? known : { bytes: await answerTo(files.get(name)), stamp }];
    };
    this.#files = new Map(await Promise.all(names.map(current)));
  }

  /** Plain http has no `navigator.storage`, and no promise that anything stays. */
  async #measure(worthKeeping = false) {
    try {
      if (worthKeeping && !this.#askedToPersist) {
        this.#askedToPersist = true;
        navigator.storage.persist().then(
          (granted) => (this.persisted = granted),
          () => {},
        );
      }
      this.persisted = await navigator.storage.persisted();
      const { quota = 0, usage = 0 } = await navigator.storage.estimate();
      this.freeBytes = Math.max(0, quota - usage);
    } catch {
      this.persisted = false;
    }
  }
}
