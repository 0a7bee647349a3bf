title: The bear growls once deaths bring a werewolf next to him
seats:
  - [Ann, simple-villager]
  - [Bo, bear-tamer]
  - [Cy, simple-villager]
  - [Di, simple-werewolf]
  - [Ed, simple-villager]
rules:
  werewolvesWin: last-standing
  sheriff: false
phases:
  - night:
      werewolves.attack: [Ann]
    deaths: { Ann: werewolf-attack }
    told: { bear-tamer.growl: false }
  - day: {}
    deaths: {}
  - night:
      werewolves.attack: [Ed]
    deaths: { Ed: werewolf-attack }
    told: { bear-tamer.growl: true }
