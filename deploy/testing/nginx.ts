import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  chmodSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findProgram } from '../../scripts/programs.js';
import { freePort } from '../../server/testing/freePort.ts';
import { scratchFolder } from '../../server/testing/scratch.ts';
import { Program } from './Program.ts';

const SHIPPED = fileURLToPath(new URL('../nginx', import.meta.url));

export function makeCertificate(folder) {
  mkdirSync(folder);
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=chambers.test';
  const files = ['-keyout', 'privkey.pem', '-out', 'fullchain.pem'];
  execFileSync(findProgram('openssl').path, [...request.split(' '), ...files], {
    cwd: folder,
    stdio: 'pipe',
  });
}

/** The shipped configuration with TLS switched on. Only its addresses and its /tmp are replaced. */
export async function startNginx(serverPorts, options = {}) {
  const { basicLogin, dnsPort, program = findProgram('nginx') } = options;
  const folder = scratchFolder();
  const [port, tlsPort] = [await freePort(), await freePort()];
  for (const name of readdirSync(SHIPPED).filter((file) => file.endsWith('.conf'))) {
    const text = readFileSync(join(SHIPPED, name), 'utf8')
      .replaceAll('/tmp/', `${folder}/`)
      .replace('# include tls.conf', 'include tls.conf')
      .replace('listen 8080', `listen 127.0.0.1:${port}`)
      .replace('listen 8443', `listen 127.0.0.1:${tlsPort}`)
      .replace('resolver 127.0.0.11', `resolver 127.0.0.1:${dnsPort ?? 1}`)
      // Without a DNS there is nothing to resolve, which Debian's nginx is too old for anyway.
      .replace(/s(\d):2567 resolve/g, (_all, number) =>
        dnsPort
          ? `s${number}:${serverPorts[number - 1]} resolve`
          : `127.0.0.1:${serverPorts[number - 1]}`,
      );
    writeFileSync(join(folder, name), text);
  }
  if (basicLogin) {
    writeFileSync(join(folder, 'users'), `${basicLogin.username}:{PLAIN}${basicLogin.password}\n`);
    appendFileSync(join(folder, 'routes.conf'), 'auth_basic Club;\nauth_basic_user_file users;\n');
  }
  makeCertificate(join(folder, 'certs'));
  // Started by root, its workers run as nobody.
  chmodSync(folder, 0o755);
  const group = String(execFileSync('id', ['-gn', 'nobody'])).trim();
  const args = ['-e', 'stderr', '-g', `user nobody ${group};`, '-c', join(folder, 'nginx.conf')];
  const nginx = await new Program(port, program.path, args).start();
  return Object.assign(nginx, { tlsPort });
}
