/** The words on a chart, and the inspector's errors. */
export const inspect = {
  chartOf: (id: string) => `The statechart of ${id}`,
  asks: (question: string) => `asks ${question}`,
  runs: (actor: string) => `runs ${actor}`,
  hook: (hook: string) => `hook ${hook}`,
  inOrder: 'in order, each if [listens]',
  noListener: 'no listener',
  anyState: 'in any state',
  onEntry: (action: string) => `entry / ${action}`,
  onExit: (action: string) => `exit / ${action}`,
  otherwise: 'else',
  betweenCalls: 'between two calls',
  done: 'done',
  error: 'error',
  after: (delay: string) => `after ${delay}`,
  noWindow: 'The Stately inspector needs a browser. Outside one, pass a `window`.',
  blocked: 'The browser blocked the inspector’s window. Allow pop-ups for this page, and try again.',
};
