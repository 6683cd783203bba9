_id: abFitsThroughThe
name: Fits Through the Cat Flap
type: ability
img: systems/idle-hours/assets/playbooks/tagalong.svg
system:
  description: |-
    Arms first, then breathe out. Next summer you will be too big.

    Spend 1 Hour to wriggle through a gap that would stop anyone else, without a roll.
  hours: 1
