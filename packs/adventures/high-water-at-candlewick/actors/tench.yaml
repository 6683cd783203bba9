_id: npcBargeTench000
name: Tench
type: npc
img: systems/idle-hours/assets/portraits/candlewick-tench.svg
folder: cityActors000000
system:
  description: A narrow bargeman in a tall hat, with a moustache that has given up.
  notes: >-
    One of Sool's five. He and Dab are sent to look for Wick, and he carries the lantern. He gives up at his first
    wound.
  wants: To be thought the clever one.
  knows: >-
    That the order to find the clerk came on green paper, with a little bird on it. He will follow any false trail
    that he believes he has worked out for himself.
  manner: Tap the side of your nose.
  state:
    skill: 5
    stamina: 6
    socialClass: 1
    specials:
      - { name: Sneaking, rating: 1 }
