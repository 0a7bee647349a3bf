import { createView } from '../../mafia/core/audience.js';
import { MAFIA_LIMITS } from '../../mafia/core/limits.js';
import { readRecording, type Recording } from '../../mafia/recording.js';
import { readText, namingFile } from '../read-file.js';
import { toolLocale } from '../system-locale.js';
import { audienceOf, type MafiaFlags } from './flags.js';
import { createNarrator } from './narrator.js';

async function load(file: string): Promise<Recording> {
  const text = await readText(file, { limit: MAFIA_LIMITS.fileBytes, mayBeCutOff: true });
  try {
    return readRecording(text, toolLocale);
  } catch (error) {
    throw namingFile(file, error);
  }
}

/** Shows a recorded game again, and then its post-mortem. */
export async function replay(
  file: string,
  { audience = 'observer', locale = toolLocale }: MafiaFlags,
): Promise<void> {
  const recording = await load(file);
  const events = createView(recording.events, audienceOf(recording.players, audience))();
  const narrator = createNarrator(recording, locale, (text) => process.stdout.write(text));
  for (const event of events) narrator.show(event);
  narrator.review(events);
}
