_id: abPartOfTheFurni
name: Part of the Furniture
type: ability
img: systems/idle-hours/assets/playbooks/snoop.svg
system:
  description: |-
    Stand still for long enough, doing up a shoelace, and people will say anything.

    Spend 1 Hour to take +1d on the actions named.
  bonus: die
  actions: [survey, hunt, prowl, sneak, research]
  hours: 1
