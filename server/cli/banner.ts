import { renderUnicodeCompact } from 'uqr';
import type { Addresses } from '../http/addresses.ts';

/** What the host sees at start-up. The QR code holds the address that a phone can best reach. */
export function banner({ local, lan }: Addresses, publicUrl: string | undefined): string {
  const lines = [
    'Chambers is open.',
    '',
    `  On this machine  ${local}`,
    ...lan.map((url) => `  On your network  ${url}`),
    ...(publicUrl ? [`  In invites       ${publicUrl}`] : []),
    '',
    renderUnicodeCompact(publicUrl ?? lan[0] ?? local, { border: 2 }).replace(/^/gm, '  '),
    '',
    'Press Ctrl+C to stop.',
  ];
  return lines.join('\n');
}
