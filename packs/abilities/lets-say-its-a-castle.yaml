_id: abLetsSayItsACas
name: Let's Say It's a Castle
type: ability
img: systems/idle-hours/assets/playbooks/daydreamer.svg
system:
  description: |-
    Once you know which bit is the drawbridge, it is obvious where they would keep the prisoner.

    Spend 1 Hour to take +1d on the actions named.
  bonus: die
  actions: [attune, study, dream]
  hours: 1
