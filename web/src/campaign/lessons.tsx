import type { ComponentType, JSX } from "preact";

/** Each thing that a campaign brings in: its name, and its rule in a line. */
export type Lessons = Record<string, { name(): string; line(): string }>;

export type Pictures = ComponentType<{ name: string; turn?: number }>;

/** Draws any picture from a game's sheet of art, by its name there. */
export function picturesIn(art: string): Pictures {
  return ({ name, turn }) => (
    <svg class="picture" viewBox="-32 -32 64 64" aria-hidden="true">
      <use href={`${art}#${name}`} transform={turn ? `rotate(${turn})` : undefined} />
    </svg>
  );
}

/** An item for each lesson, to go in the list of a game's help. */
export function LessonItems({ lessons, Picture }: { lessons: Lessons; Picture: Pictures }): JSX.Element {
  return (
    <>
      {Object.entries(lessons).map(([name, { line }]) => (
        <li key={name}>
          <Picture name={name} />
          {line()}
        </li>
      ))}
    </>
  );
}
