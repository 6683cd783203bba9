_id: gearOneEyedBear0
name: One-Eyed Bear
type: gear
img: systems/idle-hours/assets/gear/old-bear.svg
system:
  description: |-
    You are much too old for him. He only came along because he gets nervous at home.

    Once an adventure, while you are out late, take +1d on any action.
  bonus: die
  limit: adventure
  when: late
