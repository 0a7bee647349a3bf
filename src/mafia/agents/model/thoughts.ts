const TAG = /(<\/?(?:think|thinking|thought|reasoning|seed:think)>|\[\/?THINK\])/i;
const START_OF_TAG = /(?:<\/?[a-z:]{0,10}|\[\/?[a-z]{0,5})$/i;

/** Parts a reply into what the model says and what it only thinks, as the chunks come. */
export class ThoughtFilter {
  /** True once a thought has ended that no tag began: the server's template put that tag in the prompt. */
  beganInThought = false;
  #words = '';
  #thought = '';
  #unsure = '';
  #isInside = false;
  #isAtStart = true;
  #hasReasoningField = false;
  #hasTags = false;

  /** How many characters of words have not been taken. */
  get waiting(): number {
    return this.#words.length;
  }

  /** True once the reply has marked a thought, by a tag or by a field. */
  get setsThoughtsApart(): boolean {
    return this.#hasTags || this.#hasReasoningField;
  }

  /** Reasoning that the server sent in a field of its own. */
  addReasoning(text: string): void {
    this.#hasReasoningField ||= text !== '';
    this.#thought += text;
  }

  addContent(chunk: string): void {
    const text = this.#unsure + chunk;
    this.#unsure = START_OF_TAG.exec(text)?.[0] ?? '';
    const pieces = text.slice(0, text.length - this.#unsure.length).split(TAG);
    for (const [index, piece] of pieces.entries()) {
      if (index % 2 === 0) this.#add(piece);
      else this.#cross(piece);
    }
  }

  /** At the end of the reply, what looked like the start of a tag is plain text. */
  end(): void {
    this.#add(this.#unsure);
    this.#unsure = '';
  }

  /** For a reply that was cut short, of a model that may begin in thought: with no tag, it never got to speak. */
  distrustWords(): void {
    if (!this.#hasTags) this.#thought += this.takeWords();
  }

  takeWords(): string {
    const words = this.#words;
    this.#words = '';
    return words;
  }

  takeThought(): string {
    const thought = this.#thought.trim();
    this.#thought = '';
    return thought;
  }

  #add(text: string): void {
    if (this.#isInside) {
      // llama.cpp can send a thought both ways.
      if (!this.#hasReasoningField) this.#thought += text;
      return;
    }
    const words = this.#isAtStart ? text.trimStart() : text;
    this.#isAtStart &&= words === '';
    this.#words += words;
  }

  #cross(tag: string): void {
    const isClosing = tag.includes('/');
    if (isClosing && !this.#isInside) {
      this.beganInThought = true;
      this.#thought += this.takeWords();
      this.#isAtStart = true;
    }
    this.#hasTags = true;
    this.#isInside = !isClosing;
  }
}
