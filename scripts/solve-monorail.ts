// Writes Monorail's opening book. Run it with `npm run solve`.
import { writeFileSync } from 'node:fs';
import { writeBook } from '../common/games/monorail/solver/book.ts';
import { LoopIndex } from '../common/games/monorail/solver/LoopIndex.ts';

const FILE = new URL('../server/games/monorail/book.json', import.meta.url);

const book = writeBook(new LoopIndex());
writeFileSync(FILE, `${JSON.stringify(book)}\n`);
console.log(`Monorail's book has ${book.won.length} won and ${book.lost.length} lost positions.`);
