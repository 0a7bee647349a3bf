title: 'Not Me Nor Wolf: offenders lose their vote for that day'
seats:
  - [Ann, simple-werewolf]
  - [Bo, simple-villager]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
events: [not-me-nor-wolf]
phases:
  - night: {}
    deaths: {}
  - day: {}
    deaths: {}
  - night: {}
    deaths: {}
  - day:
      event.draw: [not-me-nor-wolf]
      not-me-nor-wolf.offenders: [Bo, Cy]
    deaths: {}
    weights: { Ann: 1, Bo: 0, Cy: 0 }
  - night: {}
    deaths: {}
  - day: {}
    deaths: {}
    offered:
      not-me-nor-wolf.offenders: []
    weights: { Bo: 1, Cy: 1 }
winner: null
