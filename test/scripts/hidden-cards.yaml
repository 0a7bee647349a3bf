title: 'House rule: with cards unshown, deaths still set off their powers'
seats:
  - [Ann, simple-werewolf]
  - [Bo, hunter]
  - [Cy, seer]
  - [Di, simple-villager]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
rules:
  revealCards: false
phases:
  - night:
      seer.look: [Ann]
      werewolves.attack: [Cy]
    deaths: { Cy: werewolf-attack }
  - day: {}
    deaths: {}
  - night:
      werewolves.attack: [Bo]
      hunter.shoot: [Ann]
    deaths: { Bo: werewolf-attack, Ann: hunter-shot }
    offered:
      seer.look: []
winner: villagers
