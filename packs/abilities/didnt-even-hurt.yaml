_id: abDidntEvenHurt0
name: Didn't Even Hurt
type: ability
img: systems/idle-hours/assets/playbooks/daredevil.svg
system:
  description: |-
    It did. You will have a look at it later, on your own, with the tap running.

    Mark 1 Care to ignore your level 1 and level 2 harm until this scene ends.
  cares: 1
