// Parsers for flags and variables. Commander puts the flag's name and the bad value in front.
import { InvalidArgumentError, Option } from 'commander';
import { SIZES } from '../../common/limits.ts';
import { StartError } from '../StartError.ts';

const SWITCH_WORDS = new Map([
  ['1', true],
  ['true', true],
  ['0', false],
  ['false', false],
]);

/** A flag with its `CHAMBERS_*` variable. */
export function setting(
  flags: string,
  description: string,
  parse: (value: string) => unknown,
  variable?: string,
): Option {
  const option = new Option(flags, description).argParser(parse);
  const name = variable ?? `CHAMBERS_${option.name().replaceAll('-', '_').toUpperCase()}`;
  // An empty variable counts as unset, which is how compose files pass optional ones on.
  if (process.env[name] === '') delete process.env[name];
  return option.env(name);
}

export function parsePort(value: string): number {
  if (!/^\d{1,5}$/.test(value.trim()) || Number(value) > 65_535) {
    throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
  }
  return Number(value);
}

export function parseText(value: string): string {
  if (!value.trim()) throw new InvalidArgumentError('It cannot be empty.');
  return value;
}

export function parseWebUrl(value: string): string {
  const url = URL.canParse(value) ? new URL(value) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username) {
    throw new InvalidArgumentError('Give an address such as https://example.org/games.');
  }
  return url.href.replace(/\/+$/, '');
}

export function parseCount(value: string): number {
  if (!/^[1-9]\d{0,8}$/.test(value.trim()))
    throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(value);
}

export function parseHops(value: string): number {
  const hops = Number(SWITCH_WORDS.get(value.toLowerCase()) ?? value.match(/^\d$/)?.[0]);
  if (Number.isNaN(hops))
    throw new InvalidArgumentError('Give the number of proxies, from 0 to 9.');
  return hops;
}

/** Commander's own error would repeat the value, and with it the password. */
export function parseDatabaseUrl(value: string): string {
  // The driver also takes a URL without a host, for a Unix socket.
  const withHost = value.replace('@/', '@host/');
  if (/^postgres(ql)?:\/\//.test(value) && URL.canParse(withHost)) return value;
  throw new StartError(
    '--database (CHAMBERS_DATABASE) takes a URL such as postgres://user:password@host/name.',
    2,
  );
}

export function parseRedisUrl(value: string): string {
  if (/^rediss?:\/\/./.test(value) && URL.canParse(value)) return value;
  throw new StartError('--redis (CHAMBERS_REDIS) takes a URL such as redis://host:6379.', 2);
}

export function parsePublicAddress(value: string): string {
  const address = value.replace(/\/+$/, '');
  const [, host, path] = address.match(/^([\w.:[\]-]+)?((?:\/[\w-]+)*)$/) ?? [];
  // One bare word is far more likely a path without its slash.
  if (host ? /[.:]/.test(host) && URL.canParse(`ws://${host}`) : path) return address;
  throw new InvalidArgumentError('Give host:port without a scheme, or a path such as /s1.');
}

/** `name` is the flag's, since Commander's own error would repeat the secret. */
export function secretParser(name: string): (value: string) => string {
  return (value) => {
    if ([...value].length >= SIZES.shortestPassword) return value;
    throw new StartError(`${name} needs at least ${SIZES.shortestPassword} characters.`, 2);
  };
}

/** The `--data` of every command. */
export function dataSetting(description: string): Option {
  return setting('--data <folder>', description, parseText).default('chambers-data');
}

export function parseSwitch(variable: string): boolean {
  const value = process.env[variable] || 'false';
  const isOn = SWITCH_WORDS.get(value.toLowerCase());
  if (isOn !== undefined) return isOn;
  throw new StartError(
    `${variable} is ${JSON.stringify(value)}, but takes true, false, 1 or 0.`,
    2,
  );
}
