_id: abHeresThePlan00
name: Here's the Plan
type: ability
img: systems/idle-hours/assets/playbooks/ringleader.svg
system:
  description: |-
    It has three phases and a diagram drawn with a stick. Explaining it takes a while, but people do as they are told.

    Spend 1 Hour to take +1d on the actions named.
  bonus: die
  actions: [command, sway, talk, tantrum]
  hours: 1
