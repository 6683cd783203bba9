_id: npcSkipperWen000
name: Skipper Wen
type: npc
img: systems/idle-hours/assets/portraits/skipper-wen.svg
folder: summerActors0000
system:
  description: She mends boats at the harbour, in the same blue jersey all year round. She does not say much.
  notes: Morwenna to nobody. Mends boats, and runs trips round the bay when she feels like it.
  wants: A hand scraping a hull (an Encounter, or 2 Hours from one kid).
  knows: >-
    There has been a red glow in the lido's sun lounge every night since Thursday. She has a boat trolley that would
    carry a tortoise, and a flat-bottomed ferry that would do it in style.
  manner: Look at the horizon for a good while before every answer.
  state:
    skill: 7
    stamina: 9
    socialClass: 3
    specials:
      - { name: Sea Lore, rating: 3 }
