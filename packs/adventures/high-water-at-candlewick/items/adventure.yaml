_id: advCandlewick000
name: High Water at Candlewick
type: adventure
img: systems/idle-hours/assets/banners/city.svg
folder: cityItems0000000
system:
  premise: |-
    Somebody has printed the notice of a flood that has not happened yet. The heroes have from breakfast on day 1 to the end of the evening on day 2, when the highest tide of the year comes in.

    @UUID[Actor.npcAldermanCrake]{Alderman Crake} is ruined, and has hired @UUID[Actor.npcCaptainSool00]{Captain Sool} to hold the Sea Gate open and drown the Sinks. The gatekeeper is a prisoner in @UUID[Item.locTideMill00000]{the tide mill}, and will be blamed. The first page of @UUID[JournalEntry.cityGuide0000000]{the GM's guide} is enough to begin.
  weekday: 4
  goal: Find out who foretold the flood, and stop it coming true.
  deadline: 21
  deadlineName: High water
  encounters: 12
  rates: { "on": true, meal: 1, plainBed: 1, goodBed: 4, fineBed: 8 }
  findBeds: true
  map: systems/idle-hours/assets/maps/candlewick.svg
  spots:
    - { place: Item.locEelAndLadle00, x: 29, "y": 67 }
    - { place: Item.locSeaGate000000, x: 50, "y": 81 }
    - { place: Item.locHallOfDeeds00, x: 39, "y": 28 }
    - { place: Item.locMotherTansysB, x: 52, "y": 50 }
    - { place: Item.locHammockLoft00, x: 70, "y": 64 }
    - { place: Item.locGildedHeron00, x: 84, "y": 17 }
    - { place: Item.locCrakeHouse000, x: 66, "y": 27 }
    - { place: Item.locTideMill00000, x: 12, "y": 16 }
  party: [Actor.heroBrannockTarn, Actor.heroIsaudeMerrow, Actor.heroPimUnderboug]
  places:
    - Item.locEelAndLadle00
    - Item.locSeaGate000000
    - Item.locHallOfDeeds00
    - Item.locMotherTansysB
    - Item.locHammockLoft00
    - Item.locGildedHeron00
    - Item.locCrakeHouse000
    - Item.locTideMill00000
  cast:
    - Actor.npcGudgeon000000
    - Actor.npcOdileFenn0000
    - Actor.npcAldermanCrake
    - Actor.npcCaptainSool00
    - Actor.npcWickLathom000
    - Actor.npcMotherTansy00
    - Actor.npcBargeMarl0000
    - Actor.npcBargeTench000
    - Actor.npcBargeDab00000
    - Actor.npcBargeSculpin0
    - Actor.npcBargeElver000
  handouts:
    - JournalEntry.cityNotice000000
    - JournalEntry.cityTides0000000
    - JournalEntry.cityDeed00000000
    - JournalEntry.cityAccounts0000
  extras: [JournalEntry.cityGuide0000000, RollTable.tableCanalFolk00]
  known:
    - Item.locEelAndLadle00
    - Item.locSeaGate000000
    - Item.locHallOfDeeds00
    - Item.locMotherTansysB
    - Item.locHammockLoft00
    - Item.locGildedHeron00
    - Item.locCrakeHouse000
  clocks:
    - { id: where, name: Where is Odile?, size: 2 }
    - { id: proof, name: Who wants the Sinks drowned?, size: 4 }
    - { id: warned, name: The Sinks are warned, size: 5 }
    - { id: crake, name: Crake takes notice, size: 4, hidden: true }
  leads:
    - id: seven
      question: where
      person: Actor.npcGudgeon000000
      text: >-
        A woman with an eyepatch used to buy six dinners a night, and row them upstream. Since Odile vanished it has
        been seven.
    - id: flour
      question: where
      place: Item.locSeaGate000000
      entry: room
      text: Whoever took Odile took her crank too, and had old flour on their boots.
    - id: lease
      question: where
      place: Item.locHallOfDeeds00
      entry: file
      text: The Improvement Company has rented an empty mill, for just one month.
    - id: skiff
      question: where
      place: Item.locEelAndLadle00
      entry: dinners
      text: The seven dinners go to the old tide mill. One is carried up to the loft.
      by: 2
    - id: dab
      question: where
      person: Actor.npcBargeDab00000
      text: Dab is not allowed to say that the old lady is at the tide mill.
      by: 2
    - id: copyist
      question: proof
      place: Item.locHallOfDeeds00
      entry: desk
      text: >-
        W.L. is Wick Lathom, a copyist. He queried a date, and has not been seen since. He once slept at the Hammock
        Loft.
      by: 0
    - id: deed
      question: proof
      place: Item.locHallOfDeeds00
      entry: file
      text: Under a deed signed by Alderman Crake, any street left empty by a flood belongs to his Company.
    - id: wick
      question: proof
      person: Actor.npcWickLathom000
      text: Wick Lathom will swear that Crake ordered the notices of the flood a week ago.
    - id: ledger
      question: proof
      person: Actor.npcMotherTansy00
      text: Crake owes Mother Tansy nine thousand, and has promised it all for the morning after the high tide.
    - id: accounts
      question: proof
      place: Item.locCrakeHouse000
      entry: desk
      text: >-
        Crake's own account book lists Sool, the mill and a wreath. He does not mean Sool to live to be paid.
    - id: odile
      question: proof
      person: Actor.npcOdileFenn0000
      text: Odile heard her captors name Crake, at eight minutes past two, and will swear to it.
  events:
    - id: notice
      name: The spoiled sheet
      at: 1
      text: >-
        Your bread comes wrapped in a spoiled printer's sheet: "The city mourns the Great Flood of the Sinks, caused
        by the drunken keeper Odile Fenn. Among the drowned was one Captain Sool." It is dated the day after tomorrow.
      handout: JournalEntry.cityNotice000000
    - id: hall
      name: The Hall's bell
      at: 5
      text: >-
        A bell rings over the rooftops: the Hall of Deeds closes at the end of the afternoon, and will not open
        tomorrow.
    - id: tide
      name: The first high tide
      at: 9
      text: >-
        The evening tide comes within a hand of the top of the sea wall. Old people go out to look. Tomorrow's will be
        higher, they say: with any wind behind it, it will be in the five low streets, gate or no gate.
    - id: crier
      name: The watch is invited out
      at: 14
      text: >-
        The crier announces that the canal watch is invited to a supper tonight, every man of it, at the top of the
        hill, by the kindness of Alderman Crake.
    - id: wind
      name: The wind turns
      at: 18
      text: >-
        The wind goes round to the sea and begins to push. The rats are leaving the Sinks, in good order, by the main
        street.
    - id: move
      name: The mill empties
      at: 19
      text: Whoever is still at the mill leaves for the Sea Gate.
      secret: true
      switches:
        - { place: Item.locTideMill00000, entry: tapping, "on": false }
        - { place: Item.locTideMill00000, entry: deserted, "on": true }
    - id: chains
      name: The gate goes up
      at: 20
      text: "From the Sea Gate comes a sound that nobody has ever heard on a rising tide: the chains, winding up."
      callsOff: [turned, freed, crank]
    - id: tides
      name: Odile's tide table
      when: lead
      onLead: flour
      handout: JournalEntry.cityTides0000000
    - id: clause
      name: The deed
      when: lead
      onLead: deed
      handout: JournalEntry.cityDeed00000000
    - id: book
      name: The account book
      when: lead
      onLead: accounts
      handout: JournalEntry.cityAccounts0000
      switches:
        - { place: Item.locCrakeHouse000, entry: desk, "on": false }
    - id: mill
      name: The mill is found
      when: clock
      onClock: where
      text: It all points upstream, to the old tide mill.
      known: [Item.locTideMill00000]
    - id: case
      name: The case is made
      when: clock
      onClock: proof
      text: >-
        That is enough to take to the Lord Justice. She hears petitions at the Gilded Heron, in the morning only.
    - id: hunt
      name: The hunt for Wick
      when: clock
      onClock: crake
      mark: 2
      secret: true
      text: Crake sends Tench and Dab to search the Hammock Loft after dark.
      switches:
        - { place: Item.locHammockLoft00, entry: hunters, "on": true }
    - id: taken
      name: Wick is taken
      at: 13
      daily: true
      after: hunt
      text: They are saying that a young man was carried out of the Hammock Loft in a sack, apologising.
      switches:
        - { place: Item.locHammockLoft00, entry: empty, "on": false }
        - { place: Item.locHammockLoft00, entry: supper, "on": false }
        - { place: Item.locHammockLoft00, entry: mutter, "on": false }
        - { place: Item.locHammockLoft00, entry: hunters, "on": false }
    - id: safe
      name: Wick gets away
      when: lead
      onLead: wick
      text: Wick borrows a hat, and goes to wait for the trial somewhere with a bolt on the door.
      switches:
        - { place: Item.locHammockLoft00, entry: empty, "on": false }
        - { place: Item.locHammockLoft00, entry: supper, "on": false }
        - { place: Item.locHammockLoft00, entry: mutter, "on": false }
        - { place: Item.locHammockLoft00, entry: hunters, "on": false }
      callsOff: [hunt, taken]
    - id: posted
      name: The heroes are posted
      when: clock
      onClock: crake
      text: "Bills are going up all over Candlewick: WANTED, THE GATEKEEPER'S ACCOMPLICES."
    - id: crank
      name: They get the spare crank
      when: press
      text: The crank weighs as much as a calf, and is harder to hide.
      switches:
        - { place: Item.locMotherTansysB, entry: crank, "on": false }
        - { place: Item.locMotherTansysB, entry: bargain, "on": false }
      callsOff: [haggled]
    - id: haggled
      name: Mother Tansy is beaten down
      when: press
      text: Mother Tansy stops counting for a moment. It has not happened since the old king died.
      switches:
        - { place: Item.locMotherTansysB, entry: crank, "on": false }
        - { place: Item.locMotherTansysB, entry: bargain, "on": true }
    - id: freed
      name: Odile is freed
      when: press
      after: mill
      text: >-
        "You are nineteen minutes later than I had allowed," says Odile Fenn. "There is a pin under the winch-house
        floor that drops the gate. I shall show you."
      switches:
        - { place: Item.locTideMill00000, entry: tapping, "on": false }
        - { place: Item.locSeaGate000000, entry: prisoner, "on": false }
        - { place: Item.locEelAndLadle00, entry: soup, "on": false }
        - { place: Item.locEelAndLadle00, entry: reunited, "on": true }
    - id: turned
      name: Sool changes sides
      when: press
      after: mill
      text: Captain Sool reads it twice. Then she tells her men to pack, and says that she was never here.
      switches:
        - { place: Item.locTideMill00000, entry: guards, "on": false }
        - { place: Item.locTideMill00000, entry: hungry, "on": false }
        - { place: Item.locTideMill00000, entry: sentry, "on": false }
        - { place: Item.locSeaGate000000, entry: winch, "on": false }
        - { place: Item.locSeaGate000000, entry: prisoner, "on": false }
        - { place: Item.locEelAndLadle00, entry: dinners, "on": false }
        - { place: Item.locSeaGate000000, entry: spiked, "on": true }
    - id: warrant
      name: The Lord Justice signs
      when: press
      after: case
      text: >-
        The Lord Justice puts down her spoon, and signs. You may have six constables, and she will have the Alderman.
      callsOff: [medal]
    - id: eels
      name: Eel Street is roused
      when: press
      text: >-
        Eel Street goes uphill, carrying its beds. The next is the Ropewalk, where nobody will stop work without pay.
      clock: warned
      by: 1
    - id: ropewalk
      name: The Ropewalk is roused
      when: press
      after: eels
      text: The Ropewalk downs tools. The next is Cellar Row, where they do not open the door to anyone.
      clock: warned
      by: 1
    - id: cellars
      name: Cellar Row is roused
      when: press
      after: ropewalk
      text: >-
        Cellar Row comes up blinking, Wick's mother among them. The next is Almshouse Yard, where nobody can walk.
      clock: warned
      by: 1
    - id: almshouse
      name: Almshouse Yard is roused
      when: press
      after: cellars
      text: >-
        Almshouse Yard leaves by wheelbarrow, and makes a race of it. The last is Orphan Lane, where the matron needs
        a note from Alderman Crake.
      clock: warned
      by: 1
    - id: orphans
      name: Orphan Lane is roused
      when: press
      after: almshouse
      text: Sixty orphans go up the hill in pairs. The low streets are empty.
      clock: warned
      by: 1
    - id: empty
      name: Nobody is left below
      when: clock
      onClock: warned
      callsOff: [wet]
    - id: wet
      name: The sea tops the wall
      at: 21
      text: >-
        The wind throws the top of the tide over the wall. There are still lamps burning in the low streets, and then
        there are people on the roofs.
    - id: shut
      name: The gate comes down
      when: press
      after: chains
      text: >-
        Forty tons of oak come down, and the whole city feels it in its teeth. The sea leans on the gate. The gate
        holds.
      callsOff: [flood]
    - id: flood
      name: The sea comes in
      when: press
      after: chains
      text: >-
        The sea walks in at the open gate, and up the main street. In the morning the notices go up, on time.
      callsOff: [shut]
    - id: arrest
      name: Crake is arrested
      at: 21
      after: warrant
      text: >-
        On the terrace of the Gilded Heron, between the fish and the meat, a constable coughs behind Alderman Crake's
        chair.
      switches:
        - { place: Item.locGildedHeron00, entry: terrace, "on": false }
    - id: medal
      name: Crake goes free
      at: 21
      after: shut
      text: Up on the terrace, Alderman Crake is the first to applaud. He asks somebody to find out your names.
