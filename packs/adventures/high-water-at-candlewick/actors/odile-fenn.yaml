_id: npcOdileFenn0000
name: Odile Fenn
type: npc
img: systems/idle-hours/assets/portraits/odile-fenn.svg
folder: cityActors000000
system:
  notes: |-
    Keeper of the Sea Gate. Taken from her post last night and shut in the tide mill. Her body is meant to be found beside the open gate, with a bottle.

    Wants: to get back to work. She is more offended than frightened.

    Knows: Sool has her crank, and will throw it in the sea once the gate is up. An iron pin under the winch-house floor drops the gate without one; she can find it in the dark. She heard Crake's name, and will swear to it.

    Play her: give every time to the minute.
  state:
    skill: 6
    stamina: 9
    socialClass: 4
    specials:
      - { name: Engineering, rating: 4 }
      - { name: Swim, rating: 2 }
