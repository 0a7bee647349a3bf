title: The Big Bad Wolf stops hunting when a werewolf has died
seats:
  - [Ann, witch]
  - [Bo, simple-werewolf]
  - [Cy, big-bad-wolf]
  - [Di, seer]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
rules:
  werewolvesWin: last-standing
  sheriff: false
phases:
  - night:
      seer.look: [Ann]
      werewolves.attack: [Ann]
      big-bad-wolf.attack: [Di]
      witch.heal: [Di]
    deaths: { Ann: werewolf-attack }
  - day:
      vote: [Bo]
    deaths: { Bo: vote }
  - night:
      seer.look: [Cy]
      werewolves.attack: [Di]
    deaths: { Di: werewolf-attack }
    offered:
      big-bad-wolf.attack: []
winner: null
