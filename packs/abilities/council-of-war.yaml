_id: abCouncilOfWar00
name: Council of War
type: ability
img: systems/idle-hours/assets/playbooks/ringleader.svg
system:
  description: |-
    Everybody sits on the kerb while you go over what is known so far. It is certainly not a rest. You just happen to be sitting down.

    Once a day, while you have fatigue, end your run of Encounters, as if you had rested.
  gain: fatigue
  amount: 1
  limit: day
  when: tired
