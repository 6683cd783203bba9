_id: abLongestAfterno
name: The Longest Afternoon
type: ability
img: systems/idle-hours/assets/playbooks/daydreamer.svg
system:
  description: |-
    You lie in the grass and watch one cloud the whole way across. When you sit up, it is somehow earlier.

    Once an adventure, in the afternoon, clear 3 Idle Hours.
  gain: idle
  amount: 3
  limit: adventure
  when: afternoon
