import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';

/** Whether every line of a file starts as a command's own lines do. The last one may have been cut off. */
export async function isOwnOutput(file: string, lineStart: string): Promise<boolean> {
  for await (const line of createInterface(createReadStream(file))) {
    if (!line.startsWith(lineStart) && !lineStart.startsWith(line)) return false;
  }
  return true;
}
