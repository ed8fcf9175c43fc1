/** Runs of launches whose arrays, scalars and sizes change, both blocking and on a queue. */
export const smallLaunches = `export function main(n) {
  let [a, b] = [new Int32Array(n + 2).fill(1), new Int32Array(n + 2)];
  const seen = [];
  // #pragma acc data copy(a, b)
  {
    for (let step = 0; step < 290; step++) {
      // #pragma acc parallel loop
      for (let i = 0; i < n + (step % 3); i++) b[i] = Math.imul(a[i], 31) + step;
      [a, b] = [b, a];
    }
    for (let step = 0; step < 140; step++) {
      // #pragma acc parallel loop async(1)
      for (let i = 0; i < n; i++) a[i] = Math.imul(a[i], 7) ^ step;
      // #pragma acc parallel loop async(1)
      for (let i = 0; i < n; i++) b[i] ^= a[i];
    }
    // #pragma acc wait
    for (let step = 0; step < 6; step++) {
      for (let turn = 0; turn < 3; turn++) {
        // #pragma acc parallel loop
        for (let i = 0; i < n; i++) a[i] = Math.imul(a[i], 5) + turn;
      }
      let all = 0;
      // #pragma acc parallel loop reduction(^:all)
      for (let i = 0; i < n; i++) all ^= a[i];
      seen.push(all);
    }
  }
  return [a, b, seen];
}`;
