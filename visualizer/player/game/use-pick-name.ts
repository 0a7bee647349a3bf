import { useWords } from '../../moderator/text/words.js';
import { useRoom } from '../room-context.js';

/** Names a pick, be it a player or an option. */
export function usePickName(): (id: string) => string {
  const { room } = useRoom();
  const { label } = useWords();
  return (id) => room.seats.find((seat) => seat.id === id)?.name ?? label(id);
}
