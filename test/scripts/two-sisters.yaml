title: One Sister outlives the other
seats:
  - [Ann, two-sisters]
  - [Bo, two-sisters]
  - [Cy, simple-werewolf]
  - [Di, simple-villager]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
rules:
  werewolvesWin: last-standing
  sheriff: false
phases:
  - night:
      werewolves.attack: [Flo]
    deaths: { Flo: werewolf-attack }
  - day: {}
    deaths: {}
  - night:
      werewolves.attack: [Ed]
    deaths: { Ed: werewolf-attack }
  - day: {}
    deaths: {}
  - night:
      werewolves.attack: [Ann]
    deaths: { Ann: werewolf-attack }
  - day: {}
    deaths: {}
  - night: {}
    deaths: {}
    offered:
      werewolves.attack: [Bo, Di]
winner: null
