/** Longer than the gap in a double tap, and shorter than it takes to read a prompt. */
const HOLD_MS = 400;

let release: ReturnType<typeof setTimeout> | undefined;

export const tapsAreHeld = (): boolean => document.documentElement.hasAttribute('data-taps-held');

/** Call when the screen changes, so that the second half of a double tap presses nothing on the new one. */
export function holdTaps(): void {
  document.documentElement.toggleAttribute('data-taps-held', true);
  clearTimeout(release);
  release = setTimeout(() => document.documentElement.removeAttribute('data-taps-held'), HOLD_MS);
}

/** The style sheet holds fingers and mice. This holds the clicks of keyboards and screen readers too. */
export function ignoreHeldTaps(): void {
  const ignore = (event: Event) => {
    if (!tapsAreHeld()) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('click', ignore, { capture: true });
}
