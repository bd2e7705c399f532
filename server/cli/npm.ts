const CHECK_MS = 200;

/**
 * Stops the server when the npm that started it is stopped. npm sends SIGTERM only to the script's
 * shell, and Debian's shell exits without forwarding it. `exec` in the script would fix that, but
 * Windows has no such command.
 */
export function stopWithNpm(): void {
  const { npm_package_name: name, npm_lifecycle_script: script = '' } = process.env;
  // Only for our own scripts and `npx chambers`. Another package's script may leave the server
  // running on purpose.
  if (name !== 'chambers' && !/^['"]?chambers['"]?$/.test(script)) return;
  const shell = process.ppid;
  const timer = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(timer);
    process.kill(process.pid, 'SIGTERM');
  }, CHECK_MS).unref();
}
