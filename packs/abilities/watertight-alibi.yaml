_id: abWatertightAlib
name: Watertight Alibi
type: ability
img: systems/idle-hours/assets/playbooks/snoop.svg
system:
  description: |-
    Times, witnesses and a bus ticket. They believe every word, which feels much worse than you expected.

    Once an adventure, while you are out late, mark 1 Care to clear 3 Midnight Hours.
  gain: midnight
  amount: 3
  cares: 1
  limit: adventure
  when: late
