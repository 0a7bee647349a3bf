import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { GameError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { createView } from '../../mafia/audience.js';
import { readRecording, type Recording } from '../../mafia/recording.js';
import { Failure } from '../failure.js';
import { cliText, systemLocale } from '../language.js';
import { readText } from '../read-file.js';
import { audienceOf, type MafiaFlags } from './flags.js';
import { createScreen } from './screen.js';

/** `readText` refuses a file that stops in the middle of a character, as a recording that was cut off may. */
async function readCutOff(file: string, refusal: unknown): Promise<string> {
  if (!(refusal instanceof Failure) || refusal.message !== cliText.notUtf8(file)) throw refusal;
  try {
    const bytes = await buffer(createReadStream(file, { end: LIMITS.fileBytes }));
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch {
    throw refusal;
  }
}

async function load(file: string): Promise<Recording> {
  const text = await readText(file).catch((refusal: unknown) => readCutOff(file, refusal));
  try {
    return readRecording(text, systemLocale);
  } catch (error) {
    throw error instanceof GameError ? new Failure(`${file}: ${error.message}`) : error;
  }
}

/** Shows a recorded game again, and then its post-mortem. */
export async function replay(
  file: string,
  { audience = 'observer', locale = systemLocale }: MafiaFlags,
): Promise<void> {
  const recording = await load(file);
  const events = createView(recording.events, audienceOf(recording.players, audience))();
  const screen = createScreen(recording, locale);
  for (const event of events) screen.show(event);
  screen.review(events);
}
