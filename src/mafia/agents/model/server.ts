import type { OpenAI } from 'openai';
import type { ModelText } from './text.js';

/** Where a model is, and the key that opens it. */
export interface Server {
  readonly baseURL: string;
  readonly model: string;
  readonly apiKey: string;
}

export interface Request {
  readonly instructions: string;
  readonly data: string;
  /** Asks for JSON whose `target` is one of these. */
  readonly choices?: readonly string[];
}

/** Parts that carry no words, such as a model's hidden reasoning, count too. */
const MOST_PARTS = 100_000;

export async function loadClient(text: ModelText): Promise<unknown> {
  try {
    return (await import('openai')).OpenAI;
  } catch (cause) {
    throw new Error(text.errors.noClient, { cause });
  }
}

async function connect({ baseURL, apiKey }: Server, text: ModelText): Promise<OpenAI> {
  const Client = (await loadClient(text)) as typeof OpenAI;
  return new Client({
    baseURL,
    // The client insists on a key, even for a server that has none.
    apiKey: apiKey || 'unused',
    defaultHeaders: apiKey ? {} : { Authorization: null },
    // Otherwise it takes these from the environment, for whichever server this is.
    adminAPIKey: null,
    organization: null,
    project: null,
    // It would print what it can't parse, where a server may have echoed the key.
    logLevel: 'off',
  });
}

const choiceFormat = (choices: readonly string[]): OpenAI.ResponseFormatJSONSchema => ({
  type: 'json_schema',
  json_schema: {
    name: 'choice',
    strict: true,
    schema: {
      type: 'object',
      properties: { target: { type: 'string', enum: choices } },
      required: ['target'],
      additionalProperties: false,
    },
  },
});

/** The model's words as they come. Leaving the loop, or aborting the signal, closes the connection. */
export async function* complete(
  server: Server,
  { instructions, data, choices }: Request,
  signal: AbortSignal,
  text: ModelText,
): AsyncGenerator<string> {
  const client = await connect(server, text);
  const stream = await client.chat.completions.create(
    {
      model: server.model,
      stream: true,
      messages: [
        { role: 'system', content: instructions },
        { role: 'user', content: data },
      ],
      ...(choices && { response_format: choiceFormat(choices) }),
    },
    { signal },
  );
  let parts = 0;
  for await (const part of stream) {
    const choice = part.choices?.[0];
    if (typeof choice?.delta?.content === 'string') yield choice.delta.content;
    if (choice?.finish_reason) return;
    parts += 1;
    if (parts === MOST_PARTS) throw new Error(text.errors.endless);
  }
  throw new Error(text.errors.cutOff);
}
