import { wholeNumber } from './arguments.js';
import { InvalidArgumentError, Option } from './bundled/commander.js';
import { Failure } from './failure.js';
import { cliText } from './language.js';

/** Where `app` or `serve` listens. */
export interface Address {
  host: string;
  port: number;
}

const text = cliText.listening;

// Node takes an empty host, which an unset shell variable gives, to mean every interface.
function hostName(typed: string): string {
  if (typed.trim() === '') throw new InvalidArgumentError(text.emptyHost);
  return typed.trim();
}

export const hostOption = (): Option =>
  new Option('--host <address>', text.host).argParser(hostName).default('127.0.0.1');

export const portOption = (usual: number): Option =>
  new Option('--port <number>', text.port).argParser(wholeNumber(0, 65_535)).default(usual);

export const cannotListen = ({ host, port }: Address, error: NodeJS.ErrnoException): Failure =>
  new Failure(
    error.code === 'EADDRINUSE' ? text.portTaken(port) : text.cannotListen(host, port, error.message),
  );
