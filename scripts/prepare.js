// Installs and builds whatever is missing or stale, so that `npm start` works on a bare clone.
// Plain JavaScript without dependencies: it runs before anything is installed.
import { execSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  unlinkSync,
} from 'node:fs';
import { basename, join } from 'node:path';

const SOURCES = [
  'common',
  'server',
  'client',
  'loadtest',
  'scripts',
  'vite.config.ts',
  'package.json',
  'package-lock.json',
];
const BUILT_APART = ['node_modules', 'bench'];
const OUTPUTS = ['dist/client/index.html', 'dist/server/main.js'];

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

function isInstalled() {
  const { packages } = readJson('package-lock.json');
  const { dependencies, devDependencies } = packages[''];
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const folder = `node_modules/${name}`;
    const manifest = join(folder, 'package.json');
    return existsSync(manifest) && readJson(manifest).version === packages[folder].version;
  });
}

function lastChange(path) {
  const stats = statSync(path);
  const inside = stats.isDirectory()
    ? readdirSync(path).filter((name) => !BUILT_APART.includes(name))
    : [];
  return Math.max(stats.mtimeMs, ...inside.map((name) => lastChange(join(path, name))));
}

function isBuilt() {
  const edited = Math.max(...SOURCES.map(lastChange));
  return OUTPUTS.every((file) => existsSync(file) && lastChange(file) >= edited);
}

function run(label, command) {
  console.error(label);
  // `npm install --global <git URL>` and `npm pack --dry-run` hand their flags down to scripts.
  const env = { ...process.env, npm_config_global: 'false', npm_config_dry_run: 'false' };
  try {
    // Standard output stays clean for `npm pack --json`.
    execSync(command, { env, stdio: ['ignore', process.stderr, process.stderr] });
  } catch {
    console.error(`chambers: "${command}" failed.`);
    process.exit(1);
  }
}

/**
 * To prepare `npm install --global <git URL>`, npm installs its temporary clone globally too, as a
 * link that it later unpacks the package into and deletes. This puts a real folder back.
 * `bundleDependencies` is the other half: it makes npm unpack the dependencies only after this.
 */
function undoLinkToTemporaryClone() {
  const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: isInnerInstall } = process.env;
  if (!prefix || isInnerInstall || !basename(process.cwd()).startsWith('git-clone')) return;
  const target = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/chambers');
  if (!existsSync(target) || realpathSync(target) !== realpathSync('.')) return;
  unlinkSync(target);
  mkdirSync(target);
}

undoLinkToTemporaryClone();
if (!isInstalled()) {
  run('Installing…', 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error');
}
if (!process.argv.includes('--install-only') && !isBuilt()) {
  run('Building…', 'npm run --silent build');
}
