import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./button.tsx";

/** A modal card, closed by its button, by Escape, or by a tap outside it. */
export function Dialog(props: { title: string; onClose(): void; children: ComponentChildren }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.addEventListener("click", (event) => event.target === element && element.close());
    // The screen that it belongs to is going.
    const close = () => element?.close();
    addEventListener("popstate", close);
    return () => removeEventListener("popstate", close);
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={heading} onClose={props.onClose}>
      <div class="card">
        <div class="card-head">
          <h2 id={heading}>{props.title}</h2>
          <IconButton icon="close" action="close" label="Close" onClick={() => dialog.current?.close()} />
        </div>
        {props.children}
      </div>
    </dialog>
  );
}
