import { Eye, Moon } from 'lucide-react';
import { Button } from '../parts/controls.js';
import { Modal } from '../parts/dialogs.js';
import { useWords } from '../text/words.js';

export function HiddenScreen({ onClose }: { onClose: () => void }) {
  const { text } = useWords();
  return (
    <Modal look="cover" title={text.tools.hidden} onClose={onClose}>
      <div className="hidden-screen">
        <Moon aria-hidden />
        <Button look="quiet" icon={Eye} onClick={onClose}>
          {text.tools.unhide}
        </Button>
      </div>
    </Modal>
  );
}
