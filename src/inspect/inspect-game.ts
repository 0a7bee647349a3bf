import { createBrowserInspector, type StatelyInspectionEvent } from '@statelyai/inspect';
import type { AnyActorRef, AnyMachineSnapshot, InspectionEvent } from 'xstate';
import type { Locale } from '../text/types.js';
import { inspectText } from './text.js';

/** The second argument of `inspectGame`. */
export interface InspectOptions {
  /** The inspector's page. `https://stately.ai/inspect` by default. */
  url?: string;
  /** Shows the inspector in this frame, instead of a new window. */
  iframe?: HTMLIFrameElement;
  /** The window that opens the inspector and hears from it. The page's own by default. */
  window?: Window;
  /** The language of errors. English by default. */
  locale?: Locale;
}

// Only these fields leave the page. The rest is bulky, or not ours to send, such as a Mafia agent.
const CONTEXT_FIELDS = ['prompt', 'error', 'hook', 'memo'];
const EVENT_FIELDS = ['type', 'value', 'answer', 'seq', 'count', 'index', 'playerId', 'name'];
const LATEST_ENTRIES = 20;
/** The library's default of 10 cuts the Day's definition short. */
const DEPTH = 64;

const pick = (from: object, fields: readonly string[]) =>
  Object.fromEntries(Object.entries(from).filter(([field]) => fields.includes(field)));

function slimSnapshot(snapshot: unknown) {
  const { status, value, context } = snapshot as Partial<AnyMachineSnapshot>;
  const log = Array.isArray(context?.log) ? context.log.slice(-LATEST_ENTRIES) : undefined;
  return { status, value, context: { ...pick(context ?? {}, CONTEXT_FIELDS), log } };
}

const slim = <Message extends InspectionEvent | StatelyInspectionEvent>(message: Message): Message => ({
  ...message,
  ...('event' in message && { event: pick(message.event, EVENT_FIELDS) }),
  ...('snapshot' in message && { snapshot: slimSnapshot(message.snapshot) }),
});

function runningActors(actor: AnyActorRef): AnyActorRef[] {
  const { children = {} } = actor.getSnapshot() as { children?: Record<string, AnyActorRef> };
  return [actor, ...Object.values(children).flatMap(runningActors)];
}

/**
 * Opens the Stately inspector on a game, at any point of it, and returns the function that disconnects it.
 * The inspector is an outside page, and it is sent the game's secrets. Throws if no window can be opened.
 *
 * @example
 * button.onclick = () => inspectGame(game);
 */
export function inspectGame(game: { readonly actor: AnyActorRef }, options: InspectOptions = {}): () => void {
  const { window = globalThis.window, url, iframe, locale } = options;
  if (!window) throw new Error(inspectText(locale).noWindow);
  let isConnected = false;
  const inspector = createBrowserInspector({
    window,
    iframe: iframe ?? null,
    ...(url !== undefined && { url }),
    serializationDepthLimit: DEPTH,
    // A backlog would lose its oldest part, the root's definition. `greet` sends the present instead.
    maxDeferredEvents: 0,
    filter: () => isConnected,
    serialize: (message) => JSON.parse(JSON.stringify(slim(message))),
  });
  if (!iframe && !inspector.adapter.targetWindow) throw new Error(inspectText(locale).blocked);

  const forward = (event: InspectionEvent) => isConnected && inspector.inspect.next?.(slim(event));
  const greet = ({ data }: MessageEvent) => {
    if (data?.type !== '@statelyai.connected') return;
    isConnected = true;
    for (const actorRef of runningActors(game.actor)) {
      const about = { actorRef, rootId: game.actor.sessionId };
      forward({ ...about, type: '@xstate.actor' });
      forward({
        ...about,
        type: '@xstate.snapshot',
        event: { type: 'xstate.init' },
        snapshot: actorRef.getSnapshot(),
      });
    }
  };
  window.addEventListener('message', greet);
  const subscription = game.actor.system.inspect(forward);

  return () => {
    isConnected = false;
    subscription.unsubscribe();
    window.removeEventListener('message', greet);
    inspector.stop();
  };
}
