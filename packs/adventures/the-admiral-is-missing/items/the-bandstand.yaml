_id: locBandstand0000
name: The Bandstand
type: location
img: systems/idle-hours/assets/locations/bandstand.svg
folder: summerItems00000
ownership: { default: 1 }
system:
  description: >-
    Curly ironwork on the seafront, with buckets under the leaks. The Regatta opens here on Sunday at the end of the
    afternoon, tortoise or no tortoise.
  notes: |-
    WHOSE: behind the stacked deckchairs is a brass plaque. Rubbed clean, it reads: "This bandstand to the town. My tortoise to its children, never to be sold. J. Marchbanks, by his will." That is proof enough, and it is here even on Sunday.

    WHY: asked kindly about the roof, the Mayor blurts out the whole sale.

    The last scene happens here: see The Regatta in the GM's journal. On Sunday everybody in town is here, including Mr Quill and Mrs Haddad.
  entries:
    - id: plaque
      from: morning
      to: night
      text: >-
        Deckchairs are stacked to the roof along the back wall. Behind them you can just see the corner of something
        brass, gone green.
      test: Shift the deckchairs
      modifier: 0
    - id: mayor
      from: morning
      to: morning
      text: >-
        The Mayor is practising his speech to the empty seats. A piece of the roof lands beside him. He puts it in
        his pocket with the others.
      npcs: [Actor.npcMayorPlumtree]
    - id: band
      from: afternoon
      to: afternoon
      text: The silver band is warming up, and people with armfuls of bunting have stopped to talk.
      table: RollTable.tableRumours0000
    - id: bench
      from: evening
      to: evening
      text: Mr Abara is on a bench with the newspaper, open at Rooms to Let.
      npcs: [Actor.npcMrAbara000000]
      chance: 4
    - id: quiet
      from: night
      to: night
      text: The bunting ticks in the wind. You have never had the whole seafront to yourselves before.
