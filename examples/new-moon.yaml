# Fourteen players, with further characters, event cards and house rules.
players: [Ann, Bo, Cy, Di, Ed, Flo, Gus, Hal, Ivy, Jo, Kim, Lou, Max, Ned]
deck: # two more cards than players, for the Thief
  Simple Werewolf: 2
  Big Bad Wolf: 1
  Thief: 1
  Actor: 1
  Seer: 1
  Witch: 1
  Elder: 1
  Gypsy: 1
  Prejudiced Manipulator: 1
  Two Sisters: 2
  Simple Villager: 4
spareCards: [Simple Villager, Elder] # leave this out, and you are asked once you have dealt
actorCards: [Defender, Fox, Hunter]
group: [Ann, Bo, Cy, Di, Ed, Flo, Gus]
events: [Full Moon Rising, Backfire, Miracle, Burial, Nightmare, spiritualism-1, spiritualism-2]
townCrierCards: [Executioner, Enthusiasm, Good Manners]
rules:
  tie: sheriff
  werewolvesWin: last-standing
