title: The Wild Child carries on the hunt when his model was the last werewolf
seats:
  - [Ann, wild-child]
  - [Bo, simple-werewolf]
  - [Cy, simple-villager]
  - [Di, simple-villager]
rules:
  werewolvesWin: last-standing
  sheriff: false
phases:
  - night:
      wild-child.model: [Bo]
      werewolves.attack: [Cy]
    deaths: { Cy: werewolf-attack }
    offered:
      wild-child.model: [Bo, Cy, Di]
  - day:
      vote: [Bo]
    deaths: { Bo: vote }
  - night: {}
    deaths: {}
    offered:
      werewolves.attack: [Di]
winner: null
