_id: abReadTheInstruc
name: Read the Instructions
type: ability
img: systems/idle-hours/assets/playbooks/boffin.svg
system:
  description: |-
    All of them, in order, before starting. Something inside you goes quiet, and the thing works.

    Mark 1 Care to take +1 effect on the actions named.
  bonus: effect
  actions: [tinker, study, finesse, invent, research]
  cares: 1
