/** The built server with a database, a mail server and a payment stand-in of its own, all on loopback. */
import { randomBytes } from 'node:crypto';
import {
  embeddedDatabaseIn,
  findPostgresPrograms,
  freePort,
  type MailServer,
  removeFolder,
  serve,
  type SmallDisk,
  startCluster,
  startMailServer,
  startSmallDisk,
  startStripeStandIn,
  type StripeStandIn,
  temporaryFolder,
} from '@playloft/api/testing';

const SMALL_DISK_MEGABYTES = 400;

/** Where a site's data lies, and the part of that which a drill can break. */
interface Store<Part> {
  dataDir: string;
  /** Without it, the database is the embedded one. */
  postgresUrl?: string;
  part: Part;
  stop(): Promise<unknown>;
}

export type Cluster = Awaited<ReturnType<typeof startCluster>>;

export interface Stack<Part = unknown> {
  url: string;
  databaseUrl: string;
  /** A replica needs the same, with a port of its own. */
  settings: { JWT_SECRET: string; DATA_DIR: string };
  store: Part;
  mail: MailServer;
  stripe: StripeStandIn;
  pid(): number;
  killServer(): Promise<unknown>;
  startServer(): Promise<void>;
  stop(): Promise<void>;
}

export async function onPostgres(): Promise<Store<Cluster>> {
  const programs = await findPostgresPrograms();
  if (!programs) throw new Error('This needs Postgres’s own programs: apt install postgresql');
  const [cluster, dataDir] = await Promise.all([startCluster(programs), temporaryFolder()]);
  const stop = (): Promise<unknown> => Promise.all([cluster.stop(), removeFolder(dataDir)]);
  return { dataDir, postgresUrl: cluster.url, part: cluster, stop };
}

export async function onEmbedded(): Promise<Store<undefined>> {
  const dataDir = await temporaryFolder();
  return { dataDir, part: undefined, stop: () => removeFolder(dataDir) };
}

export async function onSmallDisk(): Promise<Store<SmallDisk>> {
  const disk = await startSmallDisk(SMALL_DISK_MEGABYTES);
  return { dataDir: disk.folder, part: disk, stop: disk.stop };
}

export async function startStack<Part>(store: Store<Part>): Promise<Stack<Part>> {
  const [mail, stripe] = await Promise.all([startMailServer(), startStripeStandIn()]);
  const settings = {
    ...stripe.settings,
    HOST: '127.0.0.1',
    PORT: String(await freePort()),
    DATA_DIR: store.dataDir,
    DATABASE_URL: store.postgresUrl,
    SMTP_URL: mail.url,
    JWT_SECRET: randomBytes(32).toString('hex'),
    FEATURE_STORE: 'true',
    RATE_LIMITS: 'off',
    LOG_LEVEL: process.env.LOG_LEVEL ?? 'silent',
    NODE_OPTIONS: `--import=${import.meta.resolve('./crash-workers.js')}`,
  };
  const url = `http://127.0.0.1:${settings.PORT}`;
  stripe.notify(url);
  let server = await serve(settings);
  return {
    url,
    databaseUrl: store.postgresUrl ?? embeddedDatabaseIn(store.dataDir),
    settings,
    store: store.part,
    mail,
    stripe,
    pid: () => server.pid,
    killServer: () => server('SIGKILL'),
    async startServer() {
      server = await serve(settings);
    },
    async stop() {
      await server('SIGKILL');
      await Promise.all([store.stop(), mail.stop(), stripe.stop()]);
    },
  };
}
