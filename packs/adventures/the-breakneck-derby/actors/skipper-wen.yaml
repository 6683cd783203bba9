_id: npcDbyWen0000000
name: Skipper Wen
type: npc
img: systems/idle-hours/assets/portraits/skipper-wen.svg
folder: dirDbyActors0000
system:
  description: She mends boats at the harbour, in the same blue jersey all year round. She does not say much.
  notes: >-
    Has noticed that every kart dies on the Prom, and that the wind there is always behind them. Has been waiting for
    somebody else to notice.
  wants: >-
    Her dinghy's red sail fetched down from the net loft, where a gull has moved in with it. They may keep it until
    Sunday.
  knows: >-
    That nothing in the rules forbids a sail. That two boats can cross a line together, if both helms look at each
    other and not at the line.
  manner: Look at the horizon for a good while before every answer.
  state:
    skill: 7
    stamina: 9
    socialClass: 3
    specials:
      - { name: Sea Lore, rating: 3 }
