_id: locAllotments000
name: The Allotments
type: location
img: systems/idle-hours/assets/locations/allotments.svg
folder: summerItems00000
ownership: { default: 1 }
system:
  description: >-
    Forty plots of beans and grudges on the hill above town. The cliff path starts behind the compost heaps.
  notes: |-
    WHERE: Miss Pargeter has seen the weeder leave by the cliff path, and dropped dandelions mark the way to the lido.

    WHO: she saw a striped apron. In the evening Dee is here in person, which fills the Who clock. Tailing her fills Where as well. This is the quick route: let the players feel clever, and spend the spare time on Mr Sleet.

    WHEELS: the marrow barrow has springs and a quilt. A bag of Miss Pargeter's strawberries gives +1 effect on moving the Admiral.
  entries:
    - id: weeded
      from: morning
      to: evening
      text: >-
        Somebody has been round every plot and pulled up every dandelion. The prize lettuces have not been touched.
    - id: marrow
      from: morning
      to: morning
      text: >-
        "STOP THERE." A straw hat rises from behind a marrow the size of a pig. "Show me your hands. Have you been
        weeding?"
      npcs: [Actor.npcMissPargeter0]
      test: Win her round
      modifier: 0
    - id: doze
      from: afternoon
      to: afternoon
      text: >-
        Miss Pargeter is asleep in a deckchair with her trowel across her knees. Beside her is an enormous padded
        wheelbarrow. Its wheel looks as if it squeaks.
      npcs: [Actor.npcMissPargeter0]
      test: Borrow the barrow quietly
      modifier: -2
    - id: weeder
      from: evening
      to: evening
      text: >-
        The gardeners have gone home. Someone in a hood is working along the rows on her knees, filling a sack.
      npcs: [Actor.npcDeeMarlowe000]
      test: Follow her unseen
      modifier: 0
    - id: trap
      from: night
      to: night
      text: It is pitch dark, and the paths have been strung with cotton and tin cans.
      closed: true
      test: Cross without a clatter
      modifier: -2
