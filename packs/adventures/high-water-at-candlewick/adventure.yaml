_id: sampleCity000000
name: High Water at Candlewick
img: systems/idle-hours/assets/banners/city.svg
caption: A two-day city conspiracy for heroes.
description: >-
  <p>The notice of a terrible flood has been printed two days early. The gatekeeper is missing, the tide is making,
  and the heroes can barely afford breakfast.</p><p>Three ready heroes and eight places, with a lender, two lodgings
  and a cookshop. It takes one or two game nights.</p>
flags:
  idle-hours:
    start:
      name: High Water at Candlewick
      members: [Actor.heroBrannockTarn, Actor.heroIsaudeMerrow, Actor.heroPimUnderboug]
      weekday: 4
      deadline: 21
      pins:
        - id: notice
          at: 1
          text: >-
            Your bread comes wrapped in a spoiled printer's sheet: "The city mourns the Great Flood of the Sinks,
            caused by the drunken keeper Odile Fenn. Among the drowned was one Captain Sool." It is dated the day
            after tomorrow.
        - id: hall
          at: 5
          text: >-
            A bell rings over the rooftops: the Hall of Deeds closes at the end of the afternoon, and will not open
            tomorrow.
        - id: tide
          at: 9
          text: >-
            The evening tide comes within a hand of the top of the sea wall. Old people go out to look at it. Tomorrow's
            will be higher.
        - id: crier
          at: 14
          text: >-
            The crier announces that the canal watch is invited to a supper tonight, every man of it, at the top of
            the hill, by the kindness of Alderman Crake.
        - id: wind
          at: 18
          text: >-
            The wind goes round to the sea and begins to push. The rats are leaving the Sinks, in good order, by the
            main street.
        - id: chains
          at: 20
          text: "From the Sea Gate comes a sound that nobody has ever heard on a rising tide: the chains, winding
            up."
      clocks:
        - { id: warned, name: The Sinks are warned, size: 6, hidden: false }
        - { id: crake, name: Crake takes notice, size: 4, hidden: true }
    encounters: { needed: 8, extra: 2 }
