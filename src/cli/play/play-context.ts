import type { HistoryEntry } from '../../core/saves/history.js';
import type { Engine } from '../../game/create-engine.js';
import type { Game } from '../../game/game.js';
import type { Screen } from '../screen/screen.js';
import type { CountedVotes } from './counted-votes.js';
import type { Wording } from './wording.js';

/** What every screen of a running game works with. */
export interface PlayContext {
  readonly engine: Engine;
  readonly game: Game;
  readonly screen: Screen;
  readonly words: Wording;
  readonly counted: CountedVotes;
  /** `dropped` gathers what a correction loses, from its start until the moderator has seen it summed up. */
  readonly correction: { dropped?: HistoryEntry[] | undefined };
}
