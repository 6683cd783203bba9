_id: abWatchThis00000
name: Watch This
type: ability
img: systems/idle-hours/assets/playbooks/daredevil.svg
system:
  description: |-
    Two words that have emptied many a first-aid box. You wait until everyone is looking.

    Spend 1 Hour to take +1 effect on the actions named.
  bonus: effect
  actions: [prowl, finesse, wreck, scramble, scrap]
  hours: 1
