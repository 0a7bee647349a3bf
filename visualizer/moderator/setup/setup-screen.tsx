import { ArrowRight, FolderOpen, Layers, MoonStar, Workflow } from 'lucide-react';
import { useMemo, useState } from 'react';
import { createGame } from 'werewolves-engine';
import { holdTaps } from '../device/taps.js';
import { GamesPanel } from '../panels/games-panel.js';
import { Alert, Button, IconButton } from '../parts/controls.js';
import { sum } from '../parts/lists.js';
import { LanguagePicker } from '../parts/language-picker.js';
import { KeptGame } from '../store/kept-game.js';
import type { AppLocale } from '../store/settings.js';
import { useWords } from '../text/words.js';
import { BoxList } from './box-list.js';
import { CardsStep } from './cards-step.js';
import { EventsStep } from './events-step.js';
import { PlayersStep } from './players-step.js';
import { RulesStep } from './rules-step.js';
import {
  deckOf,
  eventCountOf,
  missingPlayers,
  needsOf,
  setupOf,
  troubleIn,
  type SetupFormProps,
} from './setup-form.js';
import { SetupStatus } from './setup-status.js';

const STEPS = { players: PlayersStep, cards: CardsStep, events: EventsStep, rules: RulesStep };
type Step = keyof typeof STEPS;

interface SetupProps extends SetupFormProps {
  onLocale: (locale: AppLocale) => void;
  onOpen: (game: KeptGame) => void;
  lastGameIsUnreadable: boolean;
}

export function SetupScreen({ form, onChange, onLocale, onOpen, lastGameIsUnreadable }: SetupProps) {
  const { text, locale, catalogue } = useWords();
  const [step, setStep] = useState<Step>('players');
  const [showsGames, setShowsGames] = useState(false);
  const [showsBox, setShowsBox] = useState(false);
  const error = useMemo(() => troubleIn(setupOf(form, catalogue, locale)), [form, catalogue, locale]);

  const { spareCount } = needsOf(form, catalogue);
  const players = form.seats.length;
  const hasPlayers = missingPlayers(form) === 0;
  const counts: Record<Step, number | string> = {
    players,
    cards: `${sum(Object.values(deckOf(form)))}/${players + spareCount}`,
    events: eventCountOf(form),
    rules: catalogue.houseRules.filter((rule) => (form.rules[rule.id] ?? rule.default) !== rule.default)
      .length,
  };
  const CurrentStep = STEPS[step];

  function goTo(next: Step) {
    // A deck that has been shown may be out of the box already, so it no longer follows the number of players.
    if (next !== 'players' && hasPlayers) onChange({ deck: deckOf(form) });
    setStep(next);
  }

  function goToCards() {
    holdTaps();
    goTo('cards');
  }

  return (
    <div className="screen setup">
      <header className="top-bar">
        <h1>
          <MoonStar aria-hidden /> {text.title}
        </h1>
        <LanguagePicker onPick={onLocale} isSmall />
        <a className="icon-button" href="./charts.html" aria-label={text.charts} title={text.charts}>
          <Workflow aria-hidden />
        </a>
        <IconButton icon={FolderOpen} label={text.games.heading} onClick={() => setShowsGames(true)} />
      </header>
      <nav className="steps" aria-label={text.setup.stepsLabel}>
        {(Object.keys(STEPS) as Step[]).map((id) => (
          <button key={id} type="button" aria-current={id === step && 'step'} onClick={() => goTo(id)}>
            {text.setup.steps[id]}{' '}
            <small>{(players > 0 || id !== 'cards') && counts[id] ? counts[id] : '–'}</small>
          </button>
        ))}
      </nav>
      <main key={step}>
        <div className="column">
          {lastGameIsUnreadable && <Alert>{text.games.lastIsUnreadable}</Alert>}
          <CurrentStep form={form} onChange={onChange} />
        </div>
      </main>
      <footer className="setup-foot">
        <SetupStatus form={form} error={error} morePlayers={text.setup.morePlayers} />
        {step === 'players' ? (
          <Button look="primary" icon={ArrowRight} onClick={goToCards}>
            {text.setup.toCards}
          </Button>
        ) : (
          <div className="start">
            <Button icon={Layers} disabled={!hasPlayers} onClick={() => setShowsBox(true)}>
              {text.box.open}
            </Button>
            <Button
              look="primary"
              disabled={error !== undefined}
              onClick={() => onOpen(KeptGame.keep(createGame(setupOf(form, catalogue, locale))))}
            >
              {text.setup.start}
            </Button>
          </div>
        )}
      </footer>
      {showsBox && <BoxList form={form} onClose={() => setShowsBox(false)} />}
      {showsGames && <GamesPanel onOpen={onOpen} onClose={() => setShowsGames(false)} />}
    </div>
  );
}
