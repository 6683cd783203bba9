_id: heroIsaudeMerrow
name: Isaude Merrow
type: hero
img: systems/idle-hours/assets/portraits/isaude-merrow.svg
system:
  notes: |-
    An advocate of excellent family, who won a case against that family and has not been asked to dinner since. Owns one magnificent hat and no furniture. Would sooner stay up all night than be seen in a cheap bed.

    Good at small print, large rooms and making people finish their sentences.
  state:
    skill: 6
    stamina: 12
    luck: 11
    fullLuck: 11
    socialClass: 6
    specials:
      - { name: Law, rating: 3 }
      - { name: Etiquette, rating: 2 }
      - { name: Con, rating: 2 }
      - { name: Swords, rating: 1 }
      - { name: Evaluate, rating: 1 }
    gold: 14
    provisions: 0
