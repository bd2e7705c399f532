import type { Position, Prospects } from './Prospects.ts';

/** The names of positions that are won and lost for the player to move. */
export interface Book {
  won: number[];
  lost: number[];
}

/** Some 30 MB. Past that the search forgets what it has found. */
const MOST_KNOWN = 500_000;

/** Solves the game exactly, by a search over the loops that are still possible. */
export class Solver {
  private readonly book = new Map<number, boolean>();
  private readonly known = new Map<number, boolean>();

  constructor(
    readonly prospects: Prospects,
    { won, lost }: Book = { won: [], lost: [] },
    private readonly mostKnown: number = MOST_KNOWN,
  ) {
    for (const name of won) this.book.set(name, true);
    for (const name of lost) this.book.set(name, false);
  }

  isWonForMover(position: Position): boolean {
    if (this.prospects.isClosed(position)) return false;
    const [name] = position;
    let isWon = this.known.get(name) ?? this.book.get(name);
    if (isWon === undefined) {
      isWon = this.search(this.prospects.next(position)) !== undefined;
      if (this.known.size >= this.mostKnown) this.known.clear();
      this.known.set(name, isWon);
    }
    return isWon;
  }

  /** One of a position's replies that wins. Their order decides among those that are equally quick to find. */
  winningReply(position: Position, replies: Position[]): Position | undefined {
    if (!this.isWonForMover(position)) return undefined;
    return (
      replies.find((reply) => this.prospects.isClosed(reply)) ??
      replies.find(([name]) => this.book.get(name) === false) ??
      this.search(replies)
    );
  }

  private search(replies: Position[]): Position | undefined {
    // The turns that leave the fewest loops are the quickest to settle.
    const inOrder = replies.toSorted((one, other) => one.length - other.length);
    return (
      inOrder.find((reply) => this.prospects.isClosed(reply)) ??
      inOrder.find((reply) => !this.isWonForMover(reply))
    );
  }
}
