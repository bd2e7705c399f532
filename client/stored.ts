interface Stored<T> {
  read(): T | null;
  write(value: T | null): void;
}

/** A value in web storage. Where storage is blocked or full, nothing is remembered. */
export function stored<T>(area: 'localStorage' | 'sessionStorage', name: string): Stored<T> {
  const key = `chambers.${name}`;
  return {
    read(): T | null {
      try {
        return JSON.parse(window[area].getItem(key) ?? 'null');
      } catch {
        return null;
      }
    },
    write(value: T | null): void {
      try {
        if (value === null) window[area].removeItem(key);
        else window[area].setItem(key, JSON.stringify(value));
      } catch {
        // The page works without it.
      }
    },
  };
}
