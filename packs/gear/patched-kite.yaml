_id: gearPatchedKite0
name: Patched Kite
type: gear
img: systems/idle-hours/assets/gear/kite.svg
system:
  description: |-
    More tape than kite. While it is up, the afternoon does not seem to go down.

    Once an adventure, in the afternoon, clear 1 Idle Hour.
  gain: idle
  amount: 1
  limit: adventure
  when: afternoon
