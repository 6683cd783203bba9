_id: abMoonLogic00000
name: Moon Logic
type: ability
img: systems/idle-hours/assets/playbooks/daydreamer.svg
system:
  description: |-
    Things that were silly at lunchtime make perfect sense at three in the morning.

    At night, take +1 effect on the actions named.
  bonus: effect
  actions: [attune, survey, dream, share]
  when: night
