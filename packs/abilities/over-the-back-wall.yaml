_id: abOverTheBackWal
name: Over the Back Wall
type: ability
img: systems/idle-hours/assets/playbooks/daredevil.svg
system:
  description: |-
    They are calling from the front door. As far as anybody can prove, you are in the garden.

    Once an adventure, when you stay out, mark 1 Midnight Hour less. With none to mark, you are not late.
  bends: stayOut
  amount: 1
  limit: adventure
