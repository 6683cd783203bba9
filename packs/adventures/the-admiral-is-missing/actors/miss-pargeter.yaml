_id: npcMissPargeter0
name: Miss Pargeter
type: npc
img: systems/idle-hours/assets/portraits/miss-pargeter.svg
folder: summerActors0000
system:
  description: >-
    She grows the biggest marrows in Pebblecombe, under the biggest straw hat. Balls that go into her plot do not come
    back.
  notes: Eleven times winner of Best Marrow. Regards children as a kind of slug.
  wants: The criminal who has been weeding her plot without permission.
  knows: >-
    Every dandelion has gone since Thursday, a sackful each evening. The culprit wears a striped apron and leaves by
    the cliff path, which goes only to the lido. Aged seven, she rode on the Admiral in the Regatta, and she will lend
    her marrow barrow to anyone who gets her to talk about it.
  manner: Point at things with a trowel.
  state:
    skill: 5
    stamina: 6
    socialClass: 5
    specials:
      - { name: Gardening, rating: 4 }
