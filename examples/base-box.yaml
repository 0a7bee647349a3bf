# Nine players, with cards from the base box: werewolves play examples/base-box.yaml
players: [Ann, Bo, Cy, Di, Ed, Flo, Gus, Hal, Ivy] # clockwise
deck:
  Simple Werewolf: 2
  Seer: 1
  Witch: 1
  Hunter: 1
  Cupid: 1
  Simple Villager: 3
