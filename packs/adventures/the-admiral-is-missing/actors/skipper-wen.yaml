_id: npcSkipperWen000
name: Skipper Wen
type: npc
img: systems/idle-hours/assets/portraits/skipper-wen.svg
folder: summerActors0000
system:
  notes: |-
    Morwenna to nobody. Mends boats, and runs trips round the bay when she feels like it.

    Wants: a hand scraping a hull (an Encounter, or 2 Hours from one kid).

    Knows: there has been a red glow in the lido's sun lounge every night since Thursday. She has a boat trolley that would carry a tortoise, and a flat-bottomed ferry that would do it in style.

    Play her: look at the horizon for a good while before every answer.
  state:
    skill: 7
    stamina: 9
    socialClass: 3
    specials:
      - { name: Sea Lore, rating: 3 }
