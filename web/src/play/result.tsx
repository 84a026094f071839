import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Kind } from "../bridge/types.ts";
import { Fit } from "../ui/fit.tsx";
import { takeFocus } from "../ui/focus.ts";
import type { Table } from "./table.ts";

/**
 * The card at the end of a game. It is not modal, so the top bar stays in reach; its main button
 * takes the focus, and hands it back to the board afterwards.
 */
export function ResultCard(props: { title: string; won: boolean; children: ComponentChildren }): JSX.Element {
  const card = useRef<HTMLElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const byKeyboard = document.activeElement?.matches(":focus-visible");
    takeFocus(card.current?.querySelector<HTMLElement>(".primary"), { focusVisible: byKeyboard });
    return () => {
      if (byKeyboard) document.querySelector<HTMLElement>('.mirror [tabindex="0"]')?.focus();
    };
  }, []);
  return (
    <div class="result-veil">
      <section ref={card} class={`card result ${props.won ? "won" : "lost"}`} role="dialog" aria-labelledby={heading}>
        <h2 id={heading}>
          <Fit text={props.title} />
        </h2>
        {props.children}
      </section>
    </div>
  );
}

/** The card's buttons, unless the game is played in something that has its own. */
export function Choices<K extends Kind>(props: { table: Table<K>; children: ComponentChildren }): JSX.Element {
  return <div class="choices">{props.table.router.screen.value.frame?.choices ?? props.children}</div>;
}
