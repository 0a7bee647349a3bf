import type { Locale } from '../../../text/types.js';
import { isChunk, ofType, type MafiaEvent } from '../../core/events.js';
import { sideOf } from '../../core/roster.js';
import { describeMafiaEvent, wording } from '../../describe.js';
import { html, type Html } from './html.js';

function actorOf(event: MafiaEvent): string | undefined {
  if (event.type === 'VOTE_CAST') return event.voterId;
  return 'agentId' in event ? event.agentId : undefined;
}

/** A game as the observer saw it, with each thought beside what its player then said or did. */
export function story(events: readonly MafiaEvent[], locale: Locale): Html[] {
  const players = ofType(events, 'GAME_STARTED')[0]?.players ?? [];
  const roles = ofType(events, 'ROLES_ASSIGNED')[0]?.roles ?? {};
  const { text, name } = wording(players, locale);
  const thoughts = new Map<string, string>();
  const told = (event: MafiaEvent) => describeMafiaEvent(event, { players }, locale);

  function deed(event: MafiaEvent): Html {
    if (event.type !== 'STATEMENT' || !event.text) return html`<p>${told(event)}</p>`;
    const role = roles[event.agentId] ?? 'villager';
    const speaker = text.events.says(`${name(event.agentId)} (${text.roles[role]})`);
    return html`<p><b class="${sideOf(role)}">${speaker}</b><span class="words">${event.text}</span></p>`;
  }

  function turn(event: MafiaEvent, id: string): Html {
    const thought = thoughts.get(id)?.trim();
    thoughts.delete(id);
    if (!thought) return deed(event);
    return html`<div class="turn">
      ${deed(event)}
      <p class="thought"><i>${text.events.thinks(name(id))}</i><span class="words">${thought}</span></p>
    </div>`;
  }

  return events.flatMap((event) => {
    if (event.type === 'AGENT_THINK_CHUNK')
      thoughts.set(event.agentId, (thoughts.get(event.agentId) ?? '') + event.chunk);
    if (isChunk(event)) return [];
    if (event.type === 'PHASE_CHANGED') return html`<h3>${told(event)}</h3>`;
    const id = actorOf(event);
    return id ? turn(event, id) : deed(event);
  });
}
