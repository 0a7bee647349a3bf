title: An attacked Hunter takes the werewolf with him
seats:
  - [Ann, hunter]
  - [Bo, simple-werewolf]
  - [Cy, simple-villager]
  - [Di, simple-villager]
rules:
  werewolvesWin: last-standing
  sheriff: false
phases:
  - night:
      werewolves.attack: [Ann]
      hunter.shoot: [Bo]
    deaths: { Ann: werewolf-attack, Bo: hunter-shot }
    offered:
      hunter.shoot: [Bo, Cy, Di]
