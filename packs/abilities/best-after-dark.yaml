_id: abBestAfterDark0
name: Best After Dark
type: ability
img: systems/idle-hours/assets/playbooks/daredevil.svg
system:
  description: |-
    The street lamps are on and you are in trouble already. It is wonderfully freeing.

    While you are out late, take +1d on the actions named.
  bonus: die
  actions: [prowl, skirmish, scramble, scrap]
  when: late
