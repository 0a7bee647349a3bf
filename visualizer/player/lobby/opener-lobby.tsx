import { ArrowRight } from 'lucide-react';
import { useState } from 'react';
import { holdTaps } from '../../moderator/device/taps.js';
import { Button } from '../../moderator/parts/controls.js';
import { CardsStep } from '../../moderator/setup/cards-step.js';
import { EventsStep } from '../../moderator/setup/events-step.js';
import { RulesStep } from '../../moderator/setup/rules-step.js';
import { setupOf, troubleIn, type SetupFormProps } from '../../moderator/setup/setup-form.js';
import { SetupStatus } from '../../moderator/setup/setup-status.js';
import { useWords } from '../../moderator/text/words.js';
import { Banners } from '../parts/banners.js';
import { TitleBar } from '../parts/page.js';
import { useRoom } from '../room-context.js';
import { useText } from '../text/index.js';
import { PaceStep } from './pace-step.js';
import { useRoomForm } from './room-form.js';
import { SeatsStep } from './seats-step.js';

const STEPS = {
  players: SeatsStep,
  cards: (props: SetupFormProps) => <CardsStep {...props} mustDeal />,
  events: EventsStep,
  rules: RulesStep,
  pace: PaceStep,
};
type Step = keyof typeof STEPS;

export function OpenerLobby() {
  const text = useText();
  const words = useWords();
  const { setup } = words.text;
  const { isOnline, unanswered, send } = useRoom();
  const { form, onChange, share } = useRoomForm();
  const [step, setStep] = useState<Step>('players');

  const error = troubleIn(setupOf(form, words.catalogue, words.locale));
  const CurrentStep = STEPS[step];

  return (
    <div className="screen setup lobby">
      <TitleBar />
      <nav className="steps" aria-label={setup.stepsLabel}>
        {(Object.keys(STEPS) as Step[]).map((id) => (
          <button key={id} type="button" aria-current={id === step && 'step'} onClick={() => setStep(id)}>
            {id === 'pace' ? text.pace.pace : setup.steps[id]}
          </button>
        ))}
      </nav>
      <Banners />
      <main key={step}>
        <div className="column">
          <CurrentStep form={form} onChange={onChange} />
        </div>
      </main>
      <footer className="setup-foot">
        <SetupStatus form={form} error={error} morePlayers={text.lobby.morePlayers} />
        {step === 'players' ? (
          <Button
            look="primary"
            icon={ArrowRight}
            onClick={() => {
              holdTaps();
              setStep('cards');
            }}
          >
            {setup.toCards}
          </Button>
        ) : (
          <Button
            look="primary"
            disabled={error !== undefined || !isOnline || unanswered.some(({ type }) => type === 'start')}
            onClick={() => {
              share();
              send({ type: 'start' });
            }}
          >
            {setup.start}
          </Button>
        )}
      </footer>
    </div>
  );
}
