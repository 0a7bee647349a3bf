import * as z from 'zod/mini';

export const LOCALES = ['en', 'fr'] as const;

export const settingsSchema = z.object({
  version: z.literal(1),
  locale: z.enum(LOCALES),
  narrates: z.boolean(),
  debateSeconds: z.int().check(z.positive()),
});

export type Settings = z.infer<typeof settingsSchema>;

export function defaultSettings(): Settings {
  const [locale = 'en'] = navigator.languages.flatMap((tag) => LOCALES.filter((id) => tag.startsWith(id)));
  return { version: 1, locale, narrates: false, debateSeconds: 180 };
}
