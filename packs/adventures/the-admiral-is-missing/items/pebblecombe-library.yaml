_id: locPebblecombeLi
name: Pebblecombe Library
type: location
img: systems/idle-hours/assets/locations/library.svg
folder: summerItems00000
ownership: { default: 1 }
system:
  description: >-
    Cool, brown and smelling of floor polish. A portrait of Captain Marchbanks glares over the picture books. Open
    mornings and afternoons; closed on Sunday.
  notes: |-
    WHOSE: the Captain's will is in the local history cupboard. Read it out: "My tortoise I leave to the children of Pebblecombe, for as long as there are any, and he is not to be sold, moved or made ridiculous unless they all agree." The kids always find it; on a poor roll it costs an Hour each, or Mr Sleet hears what they were reading. Mr Quill makes them a stamped copy.

    WHO: Giant Tortoises and Their Care went out on Wednesday to D. Marlowe.

    On Sunday Mr Quill is at the bandstand.
  closedDays: [6]
  entries:
    - id: desk
      from: morning
      to: afternoon
      text: >-
        Mr Quill looks up with terrible hope. "Is it," he whispers, "a project?" In the painting above him, the Captain
        has one boot on a sea chest and a small tortoise under his arm.
      npcs: [Actor.npcMrQuill000000]
    - id: cupboard
      from: morning
      to: afternoon
      text: The local history cupboard holds ninety years of boxes, and most are labelled MISC.
      test: Search the cupboard
      modifier: 0
    - id: gap
      from: morning
      to: morning
      text: The shelves have just been tidied. In Pets, between Gerbils and Goldfish, there is one wide gap.
    - id: rhyme
      from: afternoon
      to: afternoon
      text: >-
        It is Rhyme Time. Twenty toddlers have been given tambourines, and nobody is watching the tray of borrowers'
        cards.
      test: Peek at the cards
      modifier: 2
    - id: locked
      from: evening
      to: night
      text: Locked. The flap for returned books is about the size of a small, determined child.
      closed: true
      test: Get in by the book flap
      modifier: -2
