_id: gearDentedLunchb
name: Dented Lunchbox
type: gear
img: systems/idle-hours/assets/gear/lunchbox.svg
system:
  description: |-
    Packed by somebody who loves you and thinks that you are going to sea for a month.

    Once an adventure, gain 2 snacks.
  gain: snacks
  amount: 2
  limit: adventure
