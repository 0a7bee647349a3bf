import { useEffect, type Dispatch, type RefObject, type SetStateAction } from 'react';
import { moved, zoomed, type Camera } from './camera.js';

export const ZOOM_STEP = 1.25;
const KEY_STEP = 60;
const WHEEL_PIXELS_TO_DOUBLE = 400;
/** A press that moves less than this is a click. */
const CLICK_SLACK = 4;

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [KEY_STEP, 0],
  ArrowRight: [-KEY_STEP, 0],
  ArrowUp: [0, KEY_STEP],
  ArrowDown: [0, -KEY_STEP],
};
const ZOOM_KEYS: Record<string, number> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP };

const distance = (a: MouseEvent, b: MouseEvent) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** Moves the camera by dragging, pinching, the wheel and the keyboard. */
export function useGestures(
  frameRef: RefObject<HTMLElement | null>,
  setCamera: Dispatch<SetStateAction<Camera>>,
): void {
  useEffect(() => {
    const frame = frameRef.current as HTMLElement;
    const pointers = new Map<number, PointerEvent>();
    const zoomAt = (factor: number, { clientX, clientY }: MouseEvent) => {
      const { left, top } = frame.getBoundingClientRect();
      setCamera((camera) => zoomed(camera, factor, clientX - left, clientY - top));
    };

    function onMove(event: PointerEvent): void {
      const last = pointers.get(event.pointerId);
      if (!last || event.buttons === 0) return;
      if (!frame.hasPointerCapture(event.pointerId) && distance(last, event) < CLICK_SLACK) return;
      // From here on the click goes to the frame, and not to the state that the drag began on.
      frame.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, event);
      const other = [...pointers.values()].find((pointer) => pointer !== event);
      if (other) zoomAt(distance(event, other) / Math.max(1, distance(last, other)), other);
      else setCamera((camera) => moved(camera, event.clientX - last.clientX, event.clientY - last.clientY));
    }

    function onWheel(event: WheelEvent): void {
      event.preventDefault();
      zoomAt(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), event);
    }

    function onKey(event: KeyboardEvent): void {
      const [arrow, factor] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
      if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || factor)) return;
      event.preventDefault();
      if (arrow) setCamera((camera) => moved(camera, ...arrow));
      if (factor)
        setCamera((camera) => zoomed(camera, factor, frame.clientWidth / 2, frame.clientHeight / 2));
    }

    const listening = new AbortController();
    const { signal } = listening;
    frame.addEventListener('pointerdown', (event) => pointers.set(event.pointerId, event), { signal });
    frame.addEventListener('pointermove', onMove, { signal });
    for (const end of ['pointerup', 'pointercancel'] as const)
      window.addEventListener(end, (event) => pointers.delete(event.pointerId), { signal });
    frame.addEventListener('wheel', onWheel, { signal, passive: false });
    frame.addEventListener('keydown', onKey, { signal });
    return () => listening.abort();
  }, [frameRef, setCamera]);
}
