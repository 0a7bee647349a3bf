title: 'Good Manners: when all offend there is no vote, and no tie'
seats:
  - [Ann, simple-werewolf]
  - [Bo, scapegoat]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
events: [good-manners]
phases:
  - night: {}
    deaths: {}
  - day:
      vote: [Ed]
    deaths: { Ed: vote }
  - night: {}
    deaths: {}
  - day:
      event.draw: [good-manners]
      good-manners.offenders: [Ann, Bo, Cy, Di]
    deaths: {}
    offered:
      vote: []
      scapegoat.ban: []
winner: null
