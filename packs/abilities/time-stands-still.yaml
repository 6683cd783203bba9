_id: abTimeStandsStil
name: Time Stands Still
type: ability
img: systems/idle-hours/assets/playbooks/daydreamer.svg
system:
  description: |-
    You watched one cloud for what must have been a week, and it is still only ten past two.

    Once a day, a Rest clears 1 of your Idle Hours.
  bends: rest
  amount: 1
  limit: day
