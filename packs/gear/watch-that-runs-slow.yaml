_id: gearWatchThatRun
name: Watch That Runs Slow
type: gear
img: systems/idle-hours/assets/gear/wristwatch.svg
system:
  description: |-
    Hold it up at the door with a face of honest bewilderment. It will not work twice.

    Once an adventure, while you are out late, clear 1 Midnight Hour.
  gain: midnight
  amount: 1
  limit: adventure
  when: late
