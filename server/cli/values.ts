// Parsers for flags and variables. Commander puts the flag's name and the bad value in front.
import { InvalidArgumentError } from 'commander';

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
