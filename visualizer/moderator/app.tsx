import { useState, useSyncExternalStore } from 'react';
import type { Game } from 'werewolves-engine';
import { askForLastingStorage } from './device/lasting-storage.js';
import { holdTaps } from './device/taps.js';
import { Alert } from './parts/controls.js';
import { LeavingSheet } from './play/leaving-sheet.js';
import { usePlayScreen } from './play/use-play-screen.js';
import { EMPTY_FORM, rematchOf, setupFormSchema } from './setup/setup-form.js';
import { SetupScreen } from './setup/setup-screen.js';
import { KeptGame } from './store/kept-game.js';
import { LanguageUnloaded } from './store/open-save.js';
import { lastOpenSlot, rememberOpenSlot } from './store/saved-games.js';
import { appLocaleOf, defaultSettings, settingsSchema } from './store/settings.js';
import { parsed, read } from './store/storage.js';
import { useStored } from './store/use-stored.js';
import { loadWords } from './text/load.js';
import { Language, useWords } from './text/words.js';

interface Resumed {
  kept?: KeptGame;
  isUnreadable?: boolean;
  /** A language could not be fetched. */
  isUnloaded?: boolean;
}

/** Fetches the chosen language, and opens the game that was played last. */
export async function resume(): Promise<Resumed> {
  const slot = lastOpenSlot();
  const { locale } = parsed(read('settings'), settingsSchema) ?? defaultSettings();
  const [words, game] = await Promise.allSettled([loadWords(locale), slot ? KeptGame.open(slot) : undefined]);
  if (game.status === 'fulfilled') return { kept: game.value, isUnloaded: words.status === 'rejected' };
  return game.reason instanceof LanguageUnloaded ? { isUnloaded: true } : { isUnreadable: true };
}

const NO_CHANGES = () => () => undefined;

function UnloadedAlert() {
  return <Alert>{useWords().text.unloaded}</Alert>;
}

export function App({ resumed }: { resumed: Resumed }) {
  const [settings, changeSettings] = useStored('settings', settingsSchema, defaultSettings);
  const [form, changeForm] = useStored('draft', setupFormSchema, () => EMPTY_FORM);
  const [{ kept, isUnreadable = false, isUnloaded }, setOpen] = useState(resumed);
  const gameLocale = useSyncExternalStore(
    kept?.subscribe ?? NO_CHANGES,
    () => kept?.state().game.setup.locale,
  );
  const [leaving, setLeaving] = useState<{ goOn: () => void }>();
  const { PlayScreen, hasFailed } = usePlayScreen(kept !== undefined);

  function open(next?: KeptGame) {
    holdTaps();
    rememberOpenSlot(next?.slot);
    if (next) askForLastingStorage();
    setLeaving(undefined);
    setOpen({ kept: next });
  }

  function leave(goOn: () => void) {
    if (kept?.state().notice === 'unstored') setLeaving({ goOn });
    else goOn();
  }

  function rematch(game: Game) {
    changeForm(rematchOf(game.setup));
    changeSettings({ locale: appLocaleOf(game.setup.locale) ?? settings.locale });
    open();
  }

  return (
    <Language locale={gameLocale ?? settings.locale}>
      {(hasFailed || isUnloaded) && <UnloadedAlert />}
      {kept ? (
        PlayScreen && (
          <PlayScreen
            kept={kept}
            settings={settings}
            onSettings={changeSettings}
            onLeave={() => leave(open)}
            onRematch={(game) => leave(() => rematch(game))}
          />
        )
      ) : (
        <SetupScreen
          form={form}
          onChange={changeForm}
          onLocale={(locale) => changeSettings({ locale })}
          onOpen={open}
          lastGameIsUnreadable={isUnreadable}
        />
      )}
      {kept && leaving && (
        <LeavingSheet
          game={kept.state().game}
          onLeave={() => leaving.goOn()}
          onClose={() => setLeaving(undefined)}
        />
      )}
    </Language>
  );
}
