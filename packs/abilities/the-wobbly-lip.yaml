_id: abWobblyLip00000
name: The Wobbly Lip
type: ability
img: systems/idle-hours/assets/playbooks/tagalong.svg
system:
  description: |-
    You never have to actually cry. They only have to see it coming.

    Spend 1 Hour to take +1 effect on the actions named.
  bonus: effect
  actions: [sway, consort, tantrum, share]
  hours: 1
