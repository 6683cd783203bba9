_id: locDbyShowground
name: The Showground
type: location
img: systems/idle-hours/assets/locations/derby-showground.svg
folder: dirDbyItems00000
system:
  description: >-
    A field with a marquee in it, where the Derby is entered, inspected and argued about. The cows have been moved,
    though not long ago.
  notes: >-
    Everybody who rides needs a racing number. The shop sells them too, and they are dearer on the start line.
  entries:
    - id: desk
      title: The entry desk
      from: morning
      to: afternoon
      lastDay: 1
      text: >-
        Miss Pargeter sits behind a card table with a cash box and the cup. Fifty years down its side, one name has
        been filed off. She has turned that part to the wall.
      gm: >-
        It is Mags's name. Girls were not allowed then. Miss Pargeter cannot alter the cup: only a win does that.
      npcs: [Actor.npcMissPargeter0]
      wares:
        - { id: number, kind: gear, name: A racing number, price: 2 }
    - id: wager
      title: The twins' bet
      from: morning
      to: afternoon
      lastDay: 1
      text: >-
        A silver kart is being photographed. Two children in matching blazers look you up and down. "Are you entering?
        How" "brave. Shall we have a little bet?" Barnaby Pike looks at his shoes.
      gm: >-
        The twins stake their walkie-talkies against the gang's flag. The kids may refuse, and be clucked at.
      npcs: [Actor.npcDbyFanshawes0, Actor.npcBarnabyPike00]
    - id: pip
      title: Pip's buttons
      from: morning
      to: afternoon
      lastDay: 1
      text: >-
        A very small boy with a colander on his head is counting buttons on to the card table. He is told that it is
        still not money. He goes to the back of the queue to try again.
      gm: If they buy him a number, press **They pay for Pip**.
      wares:
        - { id: number, kind: gear, name: A racing number for Pip, price: 2, stock: 1 }
      npcs: [Actor.npcDbyPip0000000]
    - id: bales
      title: Loading hay bales
      from: evening
      to: evening
      lastDay: 1
      amountName: Hay bales
      amount: 3d6 x 10
      text: >-
        The card table has been folded up. Hay bales are stacked as high as a house, and the Sea Scouts are testing
        their kart by dropping it.
      job: Load hay bales
      wage: "2"
    - id: marquee
      title: The unguarded marquee
      from: night
      to: night
      lastDay: 1
      text: >-
        The Silver Pike stands alone in the marquee, ready for the morning. One corner of the canvas has not been
        pegged down.
      gm: Anyone who gets in can take the lead out, and nobody will know until the Drop.
      test: Get under the canvas
      modifier: -2
    - id: inspect
      title: The inspection
      from: morning
      to: morning
      firstDay: 2
      text: >-
        The karts stand in a row. Miss Pargeter goes down it, trying each brake and rapping on each helmet. "Has
        anybody," she says, "anything to tell me?"
      gm: >-
        This is the place to tell what they know about the Silver Pike. Their own kart can be inspected on the start
        line.
      npcs: [Actor.npcMissPargeter0, Actor.npcBarnabyPike00, Actor.npcDbyFanshawes0]
    - id: father
      title: Mr Pike waits
      from: morning
      to: morning
      firstDay: 2
      text: >-
        Mr Pike is behind the marquee, polishing a spare wheel that is already clean. He pats his wallet, and raises
        his eyebrows.
      gm: His offer is still open.
      npcs: [Actor.npcDbyMrPike0000]
    - id: empty
      title: The empty field
      from: afternoon
      to: afternoon
      firstDay: 2
      text: The karts have gone up the hill. There is a row of yellow oblongs in the grass.
    - id: dark
      title: A cow returns
      from: night
      to: night
      closed: true
      text: The marquee breathes in and out. A cow has come back for something.
