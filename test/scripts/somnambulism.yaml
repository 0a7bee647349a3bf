title: 'Somnambulism: what the Seer saw is announced each morning'
seats:
  - [Ann, simple-werewolf]
  - [Bo, seer]
  - [Cy, hunter]
  - [Di, simple-villager]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
events: [somnambulism]
phases:
  - night:
      seer.look: [Di]
    deaths: {}
  - day: {}
    deaths: {}
  - night:
      seer.look: [Ed]
    deaths: {}
  - day:
      event.draw: [somnambulism]
    deaths: {}
  - night:
      seer.look: [Ann]
    deaths: {}
    told: { somnambulism.announce: simple-werewolf }
  - day: {}
    deaths: {}
  - night:
      seer.look: [Cy]
    deaths: {}
    told: { somnambulism.announce: hunter }
winner: null
