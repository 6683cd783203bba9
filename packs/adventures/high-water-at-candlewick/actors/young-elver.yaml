_id: npcBargeElver000
name: Young Elver
type: npc
img: systems/idle-hours/assets/portraits/candlewick-elver.svg
folder: cityActors000000
system:
  description: The youngest of the bargemen, mostly ears. His sword is somebody else's.
  notes: >-
    One of Sool's five, since last month. He takes Odile her dinner, and she is teaching him to tell the time
    properly. He gives up at his first wound.
  wants: To send money to his gran, who lives in the Sinks.
  knows: >-
    Only that the Sinks are to be cleared of people first. Shown the notice, he goes white, and will leave one door
    unbarred: the mill's or the tower's.
  manner: Call everybody "sir", and then apologise.
  state:
    skill: 5
    stamina: 6
    socialClass: 1
    specials:
      - { name: Swim, rating: 1 }
