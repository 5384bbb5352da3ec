// Watches what would make two runs of the same rules differ: `Math.random` and the clocks.

/**
 * For the rest of the process.
 * @param {(what: string) => number} onUse Gives the milliseconds by which a clock is to be ahead.
 */
export function watchChance(onUse) {
  const [random, now, elapsed] = [Math.random, Date.now, performance.now.bind(performance)];
  const time = () => now() + onUse("the clock");
  Math.random = () => {
    onUse("Math.random");
    return random();
  };
  performance.now = () => elapsed() + onUse("the clock");
  Date.now = time;
  globalThis.Date = new Proxy(Date, {
    apply: (target) => new target(time()).toString(),
    construct: (target, parts, made) => Reflect.construct(target, parts.length > 0 ? parts : [time()], made),
  });
}
