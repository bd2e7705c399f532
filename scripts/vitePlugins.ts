import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

interface IconSet {
  icons: Record<string, { body: string } | undefined>;
}

/** Lets `import owl from 'game-icons/owl'` bundle that one icon's SVG path, in a 512 px box. */
export function gameIcons(): Plugin {
  const prefix = 'game-icons/';
  const file = createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json');
  const { icons }: IconSet = JSON.parse(readFileSync(file, 'utf8'));
  return {
    name: 'game-icons',
    resolveId: (id: string): string | null => (id.startsWith(prefix) ? `\0${id}` : null),
    load(id: string): string | null {
      if (!id.startsWith(`\0${prefix}`)) return null;
      const name = id.slice(prefix.length + 1);
      const path = icons[name]?.body.match(/ d="([^"]+)"/)?.[1];
      if (!path) throw new Error(`There is no game icon named "${name}".`);
      return `export default ${JSON.stringify(path)};`;
    },
  };
}

/** Compresses at build time, so that serving a page costs the game server no CPU. */
export function precompress(): Plugin {
  const brotli = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };
  return {
    name: 'precompress',
    writeBundle({ dir = '' }, bundle): void {
      for (const name of Object.keys(bundle).filter((file) => /\.(js|css|svg)$/.test(file))) {
        const file = join(dir, name);
        const bytes = readFileSync(file);
        writeFileSync(`${file}.gz`, gzipSync(bytes));
        writeFileSync(`${file}.br`, brotliCompressSync(bytes, brotli));
      }
    },
  };
}

/** Ends the page with this file as a classic script, which runs before any module. Vite bundles only modules. */
export function classicScript(file: string): Plugin {
  const source = readFileSync(file, 'utf8');
  const hash = createHash('sha256').update(source).digest('hex').slice(0, 8);
  const fileName = `assets/${basename(file, '.js')}-${hash}.js`;
  return {
    name: 'classic-script',
    apply: 'build',
    buildStart(): void {
      this.emitFile({ type: 'asset', fileName, source });
    },
    transformIndexHtml: {
      order: 'post',
      handler: () => [{ tag: 'script', attrs: { src: `./${fileName}` }, injectTo: 'body' }],
    },
  };
}
