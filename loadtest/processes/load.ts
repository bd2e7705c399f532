/** Returns a function that gives the share of the time since its last call that this process was busy. */
export function loadMeter(): () => number {
  let before = performance.eventLoopUtilization();
  return () => {
    const now = performance.eventLoopUtilization();
    const { utilization } = performance.eventLoopUtilization(now, before);
    before = now;
    return utilization || 0;
  };
}
