import { renderUnicodeCompact } from 'uqr';
import type { Addresses } from '../http/addresses.ts';

interface Extras {
  publicUrl?: string;
  /** The address under `.local`. */
  localName?: string;
  adminPassword?: string;
}

/** What the host sees at start-up. The QR code holds the address that a phone can best reach. */
export function banner(
  { local, lan }: Addresses,
  { publicUrl, localName, adminPassword }: Extras = {},
): string {
  const lines = [
    'Chambers is open.',
    '',
    `  On this machine  ${local}`,
    ...lan.map((url) => `  On your network  ${url}`),
    ...(localName ? [`  By name          ${localName}`] : []),
    ...(publicUrl ? [`  In invites       ${publicUrl}`] : []),
    ...(adminPassword ? [`  Your console     ${local}/admin/`] : []),
    '',
    renderUnicodeCompact(publicUrl ?? lan[0] ?? local, { border: 2 }).replace(/^/gm, '  '),
    '',
    'Press Ctrl+C to stop.',
  ];
  return lines.join('\n');
}
