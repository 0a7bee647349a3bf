title: The Fox keeps his nose on a hit or a pass and loses it on a miss
seats:
  - [Ann, fox]
  - [Bo, simple-villager]
  - [Cy, simple-villager]
  - [Di, accursed-wolf-father]
  - [Ed, simple-werewolf]
  - [Flo, simple-villager]
  - [Gus, village-idiot]
rules:
  werewolvesWin: last-standing
  sheriff: false
phases:
  - night:
      fox.sniff: [Cy]
      werewolves.attack: [Gus]
    deaths: { Gus: werewolf-attack }
    offered:
      fox.sniff: [Ann, Bo, Cy, Di, Ed, Flo, Gus]
    told: { fox.answer: werewolf }
  - day: {}
    deaths: {}
  - night:
      fox.sniff: []
      werewolves.attack: [Bo]
    deaths: { Bo: werewolf-attack }
  - day: {}
    deaths: {}
  - night:
      fox.sniff: [Ann]
      werewolves.attack: [Flo]
    deaths: { Flo: werewolf-attack }
    told: { fox.answer: none }
  - day: {}
    deaths: {}
  - night: {}
    deaths: {}
    offered:
      fox.sniff: []
winner: null
