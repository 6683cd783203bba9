_id: gearTopSecretNot
name: Top Secret Notebook
type: gear
img: systems/idle-hours/assets/gear/notebook.svg
system:
  description: |-
    Number plates, comings and goings, and a ranked list of dogs. Read it all through and something jumps out.

    Once an adventure, spend 1 Hour to gain 1 Clue.
  gain: clues
  amount: 1
  hours: 1
  limit: adventure
