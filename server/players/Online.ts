interface Presence {
  loginId: string;
  /** Closes the connection. */
  end(): void;
}

/** Who has a connection open: to a table, to the queue or to the lobby's stream. */
export class Online {
  private readonly byPlayer = new Map<string, Set<Presence>>();

  get count(): number {
    return this.byPlayer.size;
  }

  /** Returns the function to call when the connection has closed. */
  arrive(playerId: string, loginId: string, end: () => void): () => void {
    const presence = { loginId, end };
    const own = this.byPlayer.get(playerId) ?? new Set();
    this.byPlayer.set(playerId, own.add(presence));
    return () => {
      if (own.delete(presence) && own.size === 0) this.byPlayer.delete(playerId);
    };
  }

  /** Closes the player's connections that belong to log-ins which have ended. */
  end(playerId: string, hasEnded: (loginId: string) => boolean): void {
    for (const { loginId, end } of [...(this.byPlayer.get(playerId) ?? [])]) {
      if (hasEnded(loginId)) end();
    }
  }
}
