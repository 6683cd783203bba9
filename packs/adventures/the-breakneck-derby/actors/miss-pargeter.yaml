_id: npcDbyPargeter00
name: Miss Pargeter
type: npc
img: systems/idle-hours/assets/portraits/miss-pargeter.svg
folder: dirDbyActors0000
system:
  description: >-
    She grows the biggest marrows in Pebblecombe. For one week a year she is Clerk of the Course, and has a whistle.
  notes: >-
    At twelve she told on her best friend, Mags Tuttle, because it was the rule. She has since had the rule changed.
    She has not said sorry, and cannot alter the cup: only a win does that.
  wants: One Derby with nothing to be ashamed of.
  knows: >-
    All seven rules. If she is shown the newsreel, or asked kindly about Mags, she goes to the scrapyard with a marrow
    and stands at the gate until she is let in.
  manner: Quote the rules by number, and point at things with a trowel.
  state:
    skill: 5
    stamina: 6
    socialClass: 5
    specials:
      - { name: Rules, rating: 4 }
