import { IS_EMBEDDED } from "../platform/site.ts";

/** For what may appear with no input. An embedded page must not pull its reader away from the page around it. */
export function takeFocus(element?: HTMLElement | null, options?: FocusOptions): void {
  if (!IS_EMBEDDED || document.hasFocus()) element?.focus(options);
}
