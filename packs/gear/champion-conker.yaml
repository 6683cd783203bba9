_id: gearChampionConk
name: Champion Conker
type: gear
img: systems/idle-hours/assets/gear/conker.svg
system:
  description: |-
    Unbeaten in nineteen fights since last autumn. The rumours about vinegar are jealousy.

    Once an adventure, take +1d on any action.
  bonus: die
  limit: adventure
