_id: abItOnlyNeedsTap
name: It Only Needs Tape
type: ability
img: systems/idle-hours/assets/playbooks/boffin.svg
system:
  description: |-
    And a spoon, and that elastic band, and for everybody to stop breathing on it.

    Spend 1 Hour to take +1d on the actions named.
  bonus: die
  actions: [tinker, wreck, invent]
  hours: 1
