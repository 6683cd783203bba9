_id: abMeToo000000000
name: Me Too!
type: ability
img: systems/idle-hours/assets/playbooks/tagalong.svg
system:
  description: |-
    You were coming anyway. You might as well hold something.

    Once a day, helping a friend costs you 1 Hour less.
  bends: help
  amount: 1
  limit: day
