_id: abNotYet00000000
name: Not Yet
type: ability
img: systems/idle-hours/assets/playbooks/daydreamer.svg
system:
  description: |-
    You get out the old game, the one with all the voices, and play it properly to the end. It still works.

    Once an adventure, spend 3 Hours to clear 1 Care.
  gain: cares
  amount: 1
  hours: 3
  limit: adventure
