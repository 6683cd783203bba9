_id: locBellinis00000
name: Bellini's
type: location
img: systems/idle-hours/assets/locations/bellinis.svg
folder: pebbleItems00000
system:
  description: >-
    Chips at one counter, nineteen flavours at the other, and steamed-up windows in between. A meal is 1 Buck for
    anyone who can't see over the till.
  notes: Mrs Bellini feeds whoever is washing up, and calls it tasting.
  eatery: { "on": true, price: 1 }
  entries:
    - id: counter
      title: Mrs Bellini's chips
      from: morning
      to: evening
      text: '"Sit, my hearts, sit. You look like string." Mrs Bellini is already shovelling chips.'
      npcs: [Actor.npcMrsBellini000]
      job: Wash up
      wage: "2"
      wares:
        - { id: chips, kind: snacks, name: Chips to take away, price: 1 }
    - id: dee
      title: Dee at work
      from: morning
      to: afternoon
      text: >-
        Dee Marlowe is on the ice-cream counter. She used to run your club. She says "what can I get you" as though
        you were anybody, and then gives you much too much.
      npcs: [Actor.npcDeeMarlowe000]
    - id: queue
      title: Talk in the queue
      from: afternoon
      to: afternoon
      text: The queue goes out of the door, and everybody in it knows something about somebody.
      table: RollTable.tablePebbleTalk0
    - id: booth
      title: The big children
      from: evening
      to: evening
      text: >-
        The big children have the corner booth. They are thirteen and fourteen, and are making one milkshake last.
    - id: shut
      title: Shut for the night
      from: night
      to: night
      text: The chairs are up on the tables, and the door is bolted.
      closed: true
    - id: cornet
      title: The humming cornet
      from: night
      to: night
      text: The big plastic cornet hums to itself in the dark.
