_id: npcBargeSculpin0
name: Old Sculpin
type: npc
img: systems/idle-hours/assets/portraits/candlewick-sculpin.svg
folder: cityActors000000
system:
  description: An old bargeman in a yellow oilskin hat. His pipe has not gone out since spring.
  notes: >-
    One of Sool's five. He takes the night watch at the mill, because he does not sleep anyway. He gives up at his
    first wound, or a little before.
  wants: To die dry.
  knows: >-
    Tides. He has worked out that nobody in the winch-house will get their skiff away afterwards, and has been
    wondering whom to tell.
  manner: Take the pipe out, look at it, and put it back.
  state:
    skill: 5
    stamina: 6
    socialClass: 1
    specials:
      - { name: Awareness, rating: 1 }
