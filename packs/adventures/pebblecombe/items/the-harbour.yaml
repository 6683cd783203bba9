_id: locHarbour000000
name: The Harbour
type: location
img: systems/idle-hours/assets/locations/harbour.svg
folder: pebbleItems00000
system:
  description: >-
    Crab lines, tar and the coastguard's hut. From the end of the wall you can see the whole bay, from Gull Rock right
    round to the cliffs.
  notes: The crab boats come in every evening, and are always short of hands.
  entries:
    - id: skipper
      title: Skipper Wen's boots
      from: morning
      to: afternoon
      text: >-
        A pair of boots sticks out from under a boat. "If you're going to stand there," say the boots, "pick up a
        scraper."
      npcs: [Actor.npcSkipperWen000]
    - id: ferry
      title: The old ferry
      from: morning
      to: morning
      text: The Skipper's flat old ferry is tied up at the steps. It used to take cows.
    - id: hut
      title: Mr Dunnock's leaflets
      from: afternoon
      to: afternoon
      text: "Mr Dunnock is outside his hut with a pile of leaflets called THE SEA: WHY?"
      npcs: [Actor.npcTdeDunnock000]
    - id: gossip
      title: Crab-boat gossip
      from: evening
      to: evening
      text: The crab boats are in, and their crews are leaning on things and talking.
      table: RollTable.tablePebbleTalk0
      job: Carry crab boxes
      wage: "2"
    - id: masts
      title: Masts in the dark
      from: night
      to: night
      text: The boats creak and nudge each other, like a dormitory.
