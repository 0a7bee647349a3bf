import { readdirSync, readFileSync } from 'node:fs';
import { parseAllDocuments } from 'yaml';

const folder = new URL('../scripts/', import.meta.url);

/** Every script under `test/scripts/`, with the name of its file. */
export const scripts = readdirSync(folder)
  .filter((file) => file.endsWith('.yaml'))
  .flatMap((file) =>
    parseAllDocuments(readFileSync(new URL(file, folder), 'utf8')).map((document) => ({
      file,
      script: document.toJS(),
    })),
  );
