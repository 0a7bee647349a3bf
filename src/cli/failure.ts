/** The command's exit codes. */
export const EXIT = { failed: 1, usage: 2, interrupted: 130 } as const;

/** Ends the command with a message for a person, and no stack trace. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly exitCode: number = EXIT.failed,
  ) {
    super(message);
  }
}
