_id: locDbyHill000000
name: Breakneck Hill
type: location
img: systems/idle-hours/assets/locations/derby-breakneck-hill.svg
folder: dirDbyItems00000
system:
  description: >-
    Half a mile from the church gate to the sea, and all of it down. The houses have a step at one end and a ladder at
    the other.
  notes: |-
    **Practice** takes an Encounter, once the kart has wheels. Roll on @UUID[RollTable.tableDbyRoad0000]{Round the next bend}, and have one kid roll to get past it. They learn the hill whatever the dice say.

    The race is in @UUID[JournalEntry.jnlDbyGuide00000]{the guide}.
  entries:
    - id: dee
      title: Dee's advice
      from: morning
      to: evening
      text: >-
        Dee Marlowe is sitting on the undertaker's wall, next to a dent in the hedge that is exactly her shape.
        "Everybody brakes too late," she says. "Not that I care."
      gm: With Dee's advice the practice roll has +1d. She tries to get in, and finds that she is too big.
      npcs: [Actor.npcDeeMarlowe000]
      test: Make a practice run
    - id: alley
      title: Cat Alley
      from: morning
      to: evening
      text: >-
        Just above the corner, a passage runs between two houses and comes out on the seafront. It is a little wider
        than a kart.
      gm: The marshal cannot see it from where he stands.
    - id: silver
      title: The Silver Pike passes
      from: afternoon
      to: afternoon
      lastDay: 1
      text: >-
        Something silver goes by with a noise like tearing silk. On the steepest part it seems to be pulled down on a
        string. At the bottom, it takes both twins to lift the front.
      npcs: [Actor.npcDbyFanshawes0, Actor.npcBarnabyPike00]
      test: Work out why it is so fast
    - id: walk
      title: Barnaby walks it
      from: evening
      to: evening
      lastDay: 1
      text: >-
        The traffic has stopped, and you could have the hill to yourselves. Barnaby is walking down it alone with a
        dustpan, picking up every loose stone on both sides of the road.
      gm: He talks more easily while he is looking at the road.
      npcs: [Actor.npcBarnabyPike00]
    - id: rope
      title: Roped off
      from: morning
      to: morning
      firstDay: 2
      text: The road is roped off. People have put out kitchen chairs, with a brick under the two lower legs.
    - id: race
      title: The race
      from: afternoon
      to: afternoon
      firstDay: 2
      text: >-
        The whole town is on the pavements, and hanging out of the upstairs windows. From the top, the finishing tape
        looks like a bit of cotton. Beyond it there is only sea.
      gm: Press **The Lychgate**, and see The race in @UUID[JournalEntry.jnlDbyGuide00000]{the guide}.
      npcs:
        - Actor.npcBarnabyPike00
        - Actor.npcDbyFanshawes0
        - Actor.npcDbyOttley0000
        - Actor.npcMissPargeter0
        - Actor.npcDbyMags000000
        - Actor.npcDbyMrPike0000
    - id: lamps
      title: Street lamps
      from: night
      to: night
      text: The street lamps go down like stairs. Somewhere a dropped marble is still on its way.
    - id: late
      title: Late entries
      from: afternoon
      to: afternoon
      firstDay: 2
      text: Miss Pargeter has a few racing numbers left in her handbag. She looks at her watch before she opens it.
      wares:
        - { id: number, kind: gear, name: A racing number, price: 3 }
