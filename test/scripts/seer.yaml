title: 'House rule: the Seer sees only sides, and an infection shows from the next night'
seats:
  - [Ann, accursed-wolf-father]
  - [Bo, seer]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
  - [Gus, simple-villager]
rules:
  seerSees: side
phases:
  - night:
      werewolves.attack: [Cy]
      accursed-wolf-father.infect: [Cy]
      seer.look: [Cy]
    deaths: {}
    told: { seer.answer: none }
  - day: {}
    deaths: {}
  - night:
      seer.look: [Cy]
    deaths: {}
    told: { seer.answer: werewolf }
winner: null
