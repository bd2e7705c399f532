// Loaded into an installed server with `--import`: it plants two faults, and reports memory on SIGUSR2.

const { normalize } = String.prototype;
/** Makes the chat handler throw. */
String.prototype.normalize = function (form) {
  if (this === 'planted fault') throw new Error('planted fault in a handler');
  return normalize.call(this, form);
};

const replace = Array.prototype.with;
/** Makes freeing one player's seat throw, which happens in `onLeave`. */
Array.prototype.with = function (index, value) {
  if (value === null && this[index]?.player?.name === 'Faulty')
    throw new Error('planted fault in a leave');
  return replace.call(this, index, value);
};

process.on('SIGUSR2', () => {
  // Buffers are freed by the collection after the one that finds them dead.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  console.log(`retained ${heapUsed + external}`);
});
