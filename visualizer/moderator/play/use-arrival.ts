import { useLayoutEffect, useRef } from 'react';
import { holdTaps } from '../device/taps.js';

/** For the words of a new screen: holds the taps, and moves the focus there, so that a screen reader reads them. */
export function useArrival() {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    holdTaps();
    ref.current?.focus({ preventScroll: true });
  }, []);
  return ref;
}
