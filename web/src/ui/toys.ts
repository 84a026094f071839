import { useEffect, useState } from "preact/hooks";

/** A picture that has each chapter's toy under the id "toy1" and so on, in a square of 64 about the origin, and their names. */
export interface Toys {
  picture: string;
  names(): string[];
}

export type LoadToys = () => Promise<{ default: Toys }>;

/** Undefined until they have downloaded. */
export function useToys(load?: LoadToys): Toys | undefined {
  const [toys, setToys] = useState<Toys>();
  useEffect(
    () =>
      void load?.()
        .then((loaded) => setToys(loaded.default))
        .catch(() => {}),
    [load],
  );
  return toys;
}
