_id: abLaidOnEarlier0
name: Laid On Earlier
type: ability
img: systems/idle-hours/assets/playbooks/boffin.svg
system:
  description: |-
    You rigged it on Tuesday, just in case. You rig a lot of things on Tuesdays.

    Once a day, a flashback costs you 2 Hours less.
  bends: flashback
  amount: 2
  limit: day
