/** Set `SEEDS` for a longer run. */
export const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 2) }, (_, n) => n + 1);

export function seeded(seed) {
  let state = seed * 7919;
  return (count) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % count;
  };
}
