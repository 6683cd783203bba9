_id: npcOdileFenn0000
name: Odile Fenn
type: npc
img: systems/idle-hours/assets/portraits/odile-fenn.svg
folder: cityActors000000
system:
  description: >-
    The keeper of the Sea Gate, a small, straight old woman. People in the Sinks set their clocks by her.
  notes: >-
    Keeper of the Sea Gate. Taken from her post the night before the adventure begins, and shut in the tide mill. Her
    body is meant to be found beside the open gate, with a bottle.
  wants: To get back to work. She is more offended than frightened.
  knows: >-
    Sool has her crank, and will throw it in the sea once the gate is up. An iron pin under the winch-house floor
    drops the gate without one; she can find it in the dark. She heard Crake's name, and will swear to it.
  manner: Give every time to the minute.
  state:
    skill: 6
    stamina: 9
    socialClass: 4
    specials:
      - { name: Engineering, rating: 4 }
      - { name: Swim, rating: 2 }
