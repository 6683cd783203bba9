_id: abSnoringDecoy00
name: Snoring Decoy
type: ability
img: systems/idle-hours/assets/playbooks/boffin.svg
system:
  description: |-
    Two pillows, a mop and a tape loop. It gets such a good night's sleep that you feel the benefit.

    Once an adventure, at night, gain 2 spare Sleeps for today.
  gain: sleep
  amount: 2
  limit: adventure
  when: night
