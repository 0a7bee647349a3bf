import { Failure } from '../failure.js';
import { tableText } from '../language.js';
import { parsed, parseDocuments, readText } from '../read-file.js';

// One object on a line, and then another: neither JSON nor YAML allows that.
const JSON_LINES = /^\s*\{.*\}[ \t]*[\r\n]\s*\{/;

const parseLines = (file: string, text: string): unknown[] =>
  text
    .split(/\r\n?|\n/)
    .flatMap((line, place): unknown[] =>
      line.trim() ? [parsed(tableText.run.line(file, place + 1), () => JSON.parse(line))] : [],
    );

/** The scripts of a file: JSON Lines, or YAML or JSON documents that each hold a script or a list of them. */
export async function readScripts(file: string): Promise<unknown[]> {
  const text = await readText(file);
  const isLines = file.endsWith('.jsonl') || JSON_LINES.test(text);
  const scripts = (isLines ? parseLines : parseDocuments)(file, text).flat();
  if (scripts.length === 0) throw new Failure(tableText.run.noScript(file));
  return scripts;
}
