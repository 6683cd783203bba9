_id: abFiveMoreMinute
name: Five More Minutes
type: ability
img: systems/idle-hours/assets/playbooks/ringleader.svg
system:
  description: |-
    You have a way of shouting it over your shoulder that sounds like a binding agreement.

    Once a day, in the evening, clear 1 Idle Hour.
  gain: idle
  amount: 1
  limit: day
  when: evening
