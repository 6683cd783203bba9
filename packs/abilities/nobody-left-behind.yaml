_id: abNobodyLeftBehi
name: Nobody Left Behind
type: ability
img: systems/idle-hours/assets/playbooks/ringleader.svg
system:
  description: |-
    You count heads at every corner, and you have never minded going back for one.

    Once a day, leading a group action costs you 3 Hours less.
  bends: lead
  amount: 3
  limit: day
