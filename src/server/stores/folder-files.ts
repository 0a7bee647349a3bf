import { open, rename, rm, writeFile, type FileHandle } from 'node:fs/promises';

const IDLE_AFTER = 60_000;

/** A file that would grow past so many characters is written anew. */
const LONGEST_FILE = 256_000;

/**
 * Writes the files of one folder. A write resolves once it is on the disk, and a file takes one at a time.
 * It doesn't use `replaceFile`, which would block every room for each flush, and doesn't flush the folder.
 */
export class FolderFiles {
  /** Files in use stay open: opening and closing would double the waits for Node's threads. */
  readonly #open = new Map<string, { handle: FileHandle; usedAt: number }>();
  /** The lengths of the files that are known to end well: this process wrote them last, and didn't fail. */
  readonly #lengths = new Map<string, number>();
  #lastFlush: Promise<unknown> = Promise.resolve();
  #nextFlush: Promise<void> | undefined;

  private constructor(private readonly folder: FileHandle | undefined) {}

  static async open(folder: string): Promise<FolderFiles> {
    // Windows can't flush a folder, and doesn't need to.
    return new FolderFiles(process.platform === 'win32' ? undefined : await open(folder));
  }

  /** Makes the file end with this text. It appends where it can, which takes one flush and no renaming. */
  async endWith(path: string, text: string): Promise<void> {
    const grown = (this.#lengths.get(path) ?? Infinity) + text.length;
    if (grown > LONGEST_FILE) return this.replace(path, text);
    this.#lengths.delete(path);
    await this.#append(path, text);
    this.#lengths.set(path, grown);
  }

  /** A kill may leave `<path>.tmp` behind. */
  async replace(path: string, text: string): Promise<void> {
    this.#lengths.delete(path);
    await this.#closeFile(path);
    await writeFile(`${path}.tmp`, text, { mode: 0o600, flush: true });
    await rename(`${path}.tmp`, path);
    await this.#flushFolder();
    this.#lengths.set(path, text.length);
  }

  async remove(path: string): Promise<void> {
    this.#lengths.delete(path);
    await this.#closeFile(path);
    await rm(path, { force: true });
  }

  async closeIdle(): Promise<void> {
    for (const [path, { usedAt }] of this.#open)
      if (performance.now() - usedAt > IDLE_AFTER) await this.#closeFile(path);
  }

  async close(): Promise<void> {
    for (const path of this.#open.keys()) await this.#closeFile(path);
    await this.folder?.close();
  }

  async #append(path: string, text: string): Promise<void> {
    const handle = this.#open.get(path)?.handle ?? (await open(path, 'a', 0o600));
    // However slow the disk is, a file is not idle while it is written.
    const file = { handle, usedAt: Infinity };
    this.#open.set(path, file);
    try {
      await handle.appendFile(text);
      await handle.datasync();
    } finally {
      file.usedAt = performance.now();
    }
  }

  async #closeFile(path: string): Promise<void> {
    const file = this.#open.get(path);
    this.#open.delete(path);
    await file?.handle.close();
  }

  /** One flush serves all the renames before it, so a slow disk doesn't make rooms queue. */
  #flushFolder(): Promise<void> {
    this.#nextFlush ??= this.#lastFlush.then(() => {
      this.#nextFlush = undefined;
      return this.folder?.sync();
    });
    this.#lastFlush = this.#nextFlush.catch(() => undefined);
    return this.#nextFlush;
  }
}
