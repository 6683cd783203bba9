_id: abNotEvenTired00
name: Not Even Tired
type: ability
img: systems/idle-hours/assets/playbooks/tagalong.svg
system:
  description: |-
    Your eyes are shut because that is how you concentrate.

    Once a day, while you have fatigue, take +1d on any action.
  bonus: die
  limit: day
  when: tired
