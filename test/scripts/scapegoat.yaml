title: The Scapegoat's ban lasts for the next day only
seats:
  - [Ann, scapegoat]
  - [Bo, elder]
  - [Cy, simple-villager]
  - [Di, simple-werewolf]
  - [Ed, simple-villager]
rules:
  werewolvesWin: last-standing
  sheriff: false
phases:
  - night: {}
    deaths: {}
  - day:
      vote: []
      scapegoat.ban: [Bo]
    deaths: { Ann: scapegoat }
  - night:
      werewolves.attack: [Ed]
    deaths: { Ed: werewolf-attack }
  - day: {}
    deaths: {}
    weights: { Bo: 0, Cy: 1, Di: 1 }
  - night: {}
    deaths: {}
  - day: {}
    deaths: {}
    weights: { Bo: 1 }
winner: null
