/** The errors of `werewolves-engine/simulate`. */
export const odds = {
  outOfRange: (field: string, min: number, max: number) =>
    `"${field}" must be a whole number from ${min} to ${max}.`,
  badVote: (allowed: string) => `"vote" must be one of: ${allowed}.`,
  unknownCards: 'Bots can only play a game whose cards are all known.',
};
