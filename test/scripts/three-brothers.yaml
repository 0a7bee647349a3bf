title: The Brothers die one by one like anyone else
seats:
  - [Ann, three-brothers]
  - [Bo, three-brothers]
  - [Cy, three-brothers]
  - [Di, simple-werewolf]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
rules:
  werewolvesWin: last-standing
  sheriff: false
phases:
  - night:
      werewolves.attack: [Cy]
    deaths: { Cy: werewolf-attack }
  - day: {}
    deaths: {}
  - night:
      werewolves.attack: [Ed]
    deaths: { Ed: werewolf-attack }
  - day: {}
    deaths: {}
  - night:
      werewolves.attack: [Bo]
    deaths: { Bo: werewolf-attack }
  - day: {}
    deaths: {}
  - night:
      werewolves.attack: [Flo]
    deaths: { Flo: werewolf-attack }
  - day: {}
    deaths: {}
  - night: {}
    deaths: {}
    offered:
      werewolves.attack: [Ann]
winner: null
