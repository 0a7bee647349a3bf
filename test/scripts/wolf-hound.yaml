title: A Wolf Hound who picks the werewolves hunts that same night
seats:
  - [Ann, wolf-hound]
  - [Bo, simple-villager]
  - [Cy, simple-villager]
  - [Di, simple-werewolf]
rules:
  werewolvesWin: last-standing
  sheriff: false
phases:
  - night:
      wolf-hound.side: [werewolves]
    deaths: {}
    offered:
      wolf-hound.side: [villagers, werewolves]
      werewolves.attack: [Bo, Cy]
