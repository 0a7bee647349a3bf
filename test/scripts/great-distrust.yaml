title: Great Distrust replaces the vote, and the friendless die together
seats:
  - [Ann, simple-werewolf]
  - [Bo, stuttering-judge]
  - [Cy, village-idiot]
  - [Di, simple-villager]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
  - [Gus, simple-villager]
events: [great-distrust]
phases:
  - night: {}
    deaths: {}
  - day: {}
    deaths: {}
  - night: {}
    deaths: {}
  - day:
      event.draw: [great-distrust]
      great-distrust.friendless: [Cy, Di]
    deaths: { Cy: event, Di: event }
    offered:
      vote: []
      stuttering-judge.signal: []
winner: null
