const CHECK_MS = 200;

/**
 * npm passes SIGTERM only to the shell that it runs a script in, and Debian's shell dies without
 * passing it on. `exec` in the script would cure that, but Windows has no such command.
 */
export function stopWithNpm(): void {
  const { npm_package_name: name, npm_lifecycle_script: script = '' } = process.env;
  // The second is `npx chambers`. Somebody else's script may leave the server running on purpose.
  if (name !== 'chambers' && !/^['"]?chambers['"]?$/.test(script)) return;
  const shell = process.ppid;
  const timer = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(timer);
    process.kill(process.pid, 'SIGTERM');
  }, CHECK_MS).unref();
}
