_id: gearRefereesWhis
name: Referee's Whistle
type: gear
img: systems/idle-hours/assets/gear/whistle.svg
system:
  description: |-
    Found on the school field, and boiled since. Even adults stop and look guilty.

    Once a day, take +1d on the actions named.
  bonus: die
  actions: [command, tantrum]
  limit: day
