_id: abMarkTwo0000000
name: The Mark Two
type: ability
img: systems/idle-hours/assets/playbooks/boffin.svg
system:
  description: |-
    We do not discuss the Mark One.

    Once a day, spend 1 Hour to pull from your bag a home-made gadget that does one small job, once, noisily.
  hours: 1
  limit: day
