_id: abCurtainsStillO
name: Curtains Still Open
type: ability
img: systems/idle-hours/assets/playbooks/snoop.svg
system:
  description: |-
    There is half an hour when everyone has put the lights on and nobody has thought about the windows.

    Once a day, in the evening, take +1 effect on the actions named.
  bonus: effect
  actions: [survey, study, research, sneak]
  limit: day
  when: evening
