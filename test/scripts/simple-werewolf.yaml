title: The pack is offered everyone but itself
seats:
  - [Ann, simple-villager]
  - [Bo, witch]
  - [Cy, simple-werewolf]
  - [Di, simple-werewolf]
rules:
  werewolvesWin: last-standing
  sheriff: false
phases:
  - night:
      werewolves.attack: [Bo]
    deaths: { Bo: werewolf-attack }
    offered:
      werewolves.attack: [Ann, Bo]
