const SECOND = 1000;
const MINUTE = 60 * SECOND;
export const DAY_MS = 24 * 60 * MINUTE;

/** Every size that the server enforces. `docs/limits.md` lists them for hosts and bot authors. */
export const SIZES = {
  nameGraphemes: 20,
  chatGraphemes: 200,
  /** A grapheme can be stacked without end; the longest real emoji takes 15 UTF-16 units. */
  unitsPerGrapheme: 16,
  nonceCharacters: 128,
  chatHistoryLines: 30,
  matchLogSteps: 200,
  listedTables: 50,
  rankedPlayers: 100,
  historyPage: 20,
  graphMatches: 200,
  removedPerTable: 50,
  requestIdCharacters: 64,
  /** Of one player in one game: how many requests are remembered, so that a retry changes nothing. */
  receipts: 100,
  shortestPassword: 8,
  longestPassword: 200,
  waitingHashesPerAddress: 250,
  bodyBytes: 16 * 1024,
  frameBytes: 16 * 1024,
  /** Sent to one socket and not yet read by it. */
  backlogBytes: 1024 * 1024,
  /** Logged and not yet read from standard output. */
  logBacklogBytes: 1024 * 1024,
  recordFileBytes: 16 * 1024 * 1024,
  positionLineUnits: 64 * 1024,
  tablesPerPlayer: 10,
  spectatorsPerTable: 200,
  tablesPerProcess: 10_000,
  lobbyStreamsPerAddress: 1000,
  /** Of tables, of players and of log lines, in the host's console. */
  consoleRows: 100,
} as const;

/** At most `points` in each window of `seconds`. A whole school may share one address. */
export const RATES = {
  requestsPerAddress: { points: 12_000, seconds: 60 },
  signInsPerAddress: { points: 1000, seconds: 60 },
  recordsPerAddress: { points: 600, seconds: 60 },
  newTablesPerAddress: { points: 400, seconds: 60 },
  newTablesPerPlayer: { points: 60, seconds: 60 },
  joinsPerPlayer: { points: 120, seconds: 60 },
  profilesPerAddress: { points: 3000, seconds: 60 },
  holdingsPerPlayer: { points: 600, seconds: 60 },
  profileChangesPerPlayer: { points: 90, seconds: 60 },
  /** For one account, from one address, known device or log-in. */
  guessesPerSource: { points: 10, seconds: 300 },
  /** For one account, from all unknown devices together. */
  guessesPerAccount: { points: 100, seconds: 3600 },
  /** At the console's password, and at the token for metrics, from one address. */
  guessesAtHostSecret: { points: 20, seconds: 300 },
  /** These three count for each person at each table. */
  messages: { points: 300, seconds: 5 },
  chatLines: { points: 15, seconds: 10 },
  chatHistories: { points: 10, seconds: 10 },
} as const;

/** Past this a socket is closed, where the rates above only refuse. */
export const FLOOD = { framesPerSecond: 1000, bytesPerSecond: 256 * 1024 } as const;

/** How long a table waits. */
export const WAITS = {
  /** For a player whose link dropped during a match. */
  dropMs: MINUTE,
  /** For one who is gone between matches. */
  awayMs: MINUTE,
  /** Before it closes on spectators who are left alone. */
  spectatorsMs: MINUTE,
  /** For a player who keeps a ready opponent waiting. */
  readyMs: MINUTE,
  /** For a host who is off sharing the link, and for a match that every player dropped from. */
  emptyMs: 10 * MINUTE,
  /** For the players of a quick match to arrive and get ready. */
  noShowMs: 15 * SECOND,
  /** For a new socket to confirm its join. */
  handshakeMs: 10 * SECOND,
  /** Before a silent socket is pinged, at the least, and then for its answer. */
  heartbeatMs: 5 * SECOND,
} as const;

export const REAL_TIME = {
  /** A real-time table applies, stores and sends its moves at most this often. */
  beatMs: 50,
  /** A table that has fallen further behind lets the rest of the time go. */
  catchUpMs: SECOND,
} as const;

export const CLUSTER = {
  /** Each server reports to the others, and renews its lease, this often. */
  beatMs: SECOND,
  /** A server that is silent for this long gets no new tables, and leaves the lobby. */
  silenceMs: 3 * SECOND,
  /** After this long, its tables may move. */
  leaseMs: 5 * SECOND,
} as const;

export const QUEUE = {
  /** A request is answered after this long, well before a proxy would give up on it. */
  holdMs: 25 * SECOND,
  /** How long a place is kept between one request and the next. */
  keepPlaceMs: 10 * SECOND,
  /** The gap in rating that a player accepts at first, and how it widens. */
  firstGap: 100,
  gapPerSecond: 40,
  anyoneAfterMs: 20 * SECOND,
  offerHouseAfterMs: 10 * SECOND,
} as const;
