_id: locDen0000000000
name: The Den
type: location
img: systems/idle-hours/assets/locations/den.svg
folder: summerItems00000
ownership: { default: 1 }
system:
  description: >-
    An upturned lifeboat in the dunes, headquarters of the Low Tide Club. It has a carpet, a flag and a rule about
    knocking. Sleeping here counts as a sleepover.
  notes: |-
    A safe place to Rest and plan, and a proper bed for any kid who is not late.

    WHO: Dee took the spare key to the tortoise house from its nail on Thursday. Only a member would know that it was here. The logbook says, in her writing of four summers ago, "Made Junior Keeper. Given KEY."

    WHERE: the same logbook rates every hiding place in town. The lido's sun lounge gets five stars and "warm even at night".

    Barnaby is only listening because he wants to join.
  lodging: { "on": true, price: 0, minClass: 0, maxClass: 8 }
  entries:
    - id: nail
      from: morning
      to: night
      text: >-
        Everything is where you left it, except that one of the nails over the door has nothing hanging on it. And
        whoever was here last tied the flap with the secret club knot.
    - id: logbook
      from: morning
      to: afternoon
      text: >-
        Sun comes through the planks and falls on the shelf of old club logbooks. One of them has been put back upside
        down.
      test: Decode the old logbook
      modifier: 0
    - id: spy
      from: afternoon
      to: evening
      text: A pink bubble rises slowly from behind the nearest dune, and pops.
      npcs: [Actor.npcBarnabyPike00]
      chance: 3
    - id: dark
      from: night
      to: night
      text: The sea sounds much closer in the dark. Far off along the cliffs there is one small red light.
