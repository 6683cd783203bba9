_id: abLetsSayItsACas
name: Let's Say It's a Castle
type: ability
img: systems/idle-hours/assets/playbooks/daydreamer.svg
system:
  description: |-
    Once you know which bit is the drawbridge, it is obvious where they would keep the prisoner.

    Spend 1 Hour to take +1d on Attune or Study (Sunlight nine: Dream).
  bonus: die
  actions: [attune, study, dream]
  hours: 1
