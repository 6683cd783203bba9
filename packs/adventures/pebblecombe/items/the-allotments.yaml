_id: locAllotments000
name: The Allotments
type: location
img: systems/idle-hours/assets/locations/allotments.svg
folder: pebbleItems00000
system:
  description: >-
    Forty plots of beans and grudges on the hill above town. The cliff path starts behind the compost heaps.
  notes: Whoever works here leaves with as many strawberries as they can hide.
  entries:
    - id: marrow
      title: Miss Pargeter's marrow
      from: morning
      to: morning
      text: '"STOP THERE." A straw hat rises from behind a marrow the size of a pig. "You are breathing on it."'
      npcs: [Actor.npcMissPargeter0]
      test: Win her round
    - id: slugs
      title: The slug bounty
      from: morning
      to: evening
      text: A notice on the water butt says SLUGS BOUGHT, BY THE JAR. NO SNAILS.
      job: Pick slugs
      wage: "1d2"
    - id: doze
      title: The lost balls
      from: afternoon
      to: afternoon
      text: >-
        Bees bump about in the beans. Through the window of Miss Pargeter's shed you can see every ball that has ever
        come over her fence, on shelves, with dates.
      amountName: Balls
      amount: 3d6 + 20
    - id: watering
      title: The scarecrows
      from: evening
      to: evening
      text: >-
        The gardeners have gone home, and left their old coats on the scarecrows. You can tell who every one of them
        is.
    - id: trap
      title: Tin-can trap
      from: night
      to: night
      text: It is pitch dark, and the paths have been strung with cotton and tin cans.
      closed: true
      test: Cross without a clatter
      modifier: -2
