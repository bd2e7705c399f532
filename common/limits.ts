const SECOND = 1000;
const MINUTE = 60 * SECOND;

/** Every size that the server enforces. `docs/limits.md` lists them for hosts and bot authors. */
export const SIZES = {
  nameGraphemes: 20,
  chatGraphemes: 200,
  /** A grapheme can be stacked without end; the longest real emoji takes 15 UTF-16 units. */
  unitsPerGrapheme: 16,
  nonceCharacters: 128,
  chatHistoryLines: 30,
  listedTables: 50,
  bodyBytes: 16 * 1024,
  frameBytes: 16 * 1024,
} as const;

/** How long a table waits. */
export const WAITS = {
  /** For a player whose link dropped. */
  dropMs: MINUTE,
  /** For a player who keeps a ready opponent waiting. */
  readyMs: MINUTE,
  /** For a host who is off sharing the link, and for a match that every player dropped from. */
  emptyMs: 10 * MINUTE,
} as const;
