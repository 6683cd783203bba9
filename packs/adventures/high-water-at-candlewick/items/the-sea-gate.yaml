_id: locSeaGate000000
name: The Sea Gate
type: location
img: systems/idle-hours/assets/locations/sea-gate.svg
folder: cityItems0000000
system:
  description: >-
    Forty tons of oak between two towers. It is wound up at low water to let the canals drain, and let down before the
    sea comes back. Everything in the Sinks depends on that. There is always work on the quay by day.
  notes: |-
    Odile was taken the night before the adventure begins. A plate on the winch says that a spare crank is kept by the council; any clerk knows, with embarrassment, where that went.

    The last scene is here: see High water in @UUID[JournalEntry.cityGuide0000000]{the GM's guide}.
  entries:
    - id: room
      title: The keeper's room
      from: morning
      to: afternoon
      lastDay: 2
      text: >-
        The keeper's room is as neat as a clock, but for one overturned chair and an empty bracket where the crank
        should hang. The bottle on the table has not been opened. There are white bootprints on the stair.
      test: Read the room
    - id: standin
      title: The stand-in
      from: morning
      to: afternoon
      lastDay: 2
      text: >-
        A man in a new keeper's hat says that the old woman has gone on a spree, and that he has it all in hand. He is
        holding the tide table upside down.
      gm: >-
        He is in Crake's pay. He is lent the crank for each tide by a woman in a skiff, and knows nothing else.
    - id: quay
      title: Work on the quay
      from: morning
      to: afternoon
      text: Barges are waiting three deep at the quay. Their masters will hire anybody who has a back.
      job: Unload barges
      wage: "6"
    - id: tide
      title: The tide comes in
      from: evening
      to: evening
      text: The sea is coming in over the mud, faster than a walk. The tower door has been barred from inside.
      gm: On day 1 only the stand-in is inside.
      closed: true
      test: Force the tower door
      modifier: -2
    - id: ivy
      title: The way up
      from: evening
      to: evening
      firstDay: 2
      lastDay: 2
      text: Old ivy goes up the tower, nearly as far as the window.
      test: Climb the tower
      modifier: -2
    - id: under
      title: The way under
      from: evening
      to: evening
      firstDay: 2
      lastDay: 2
      text: Inside the arch, a stair comes down to the water. The current is running hard.
      test: Swim in under the gate
      modifier: -3
    - id: winch
      title: Sool at the winch
      from: evening
      to: evening
      firstDay: 2
      lastDay: 2
      text: >-
        A skiff is tied up at the foot of the tower. There is a lantern in the winch-house, and somebody is moving
        about in front of it.
      gm: >-
        It is Sool. Big Marl is at the winch, Tench and Dab hold the stair, Old Sculpin minds the skiff, and Young
        Elver has the door.
      unnamed: true
      npcs:
        - Actor.npcCaptainSool00
        - Actor.npcBargeMarl0000
        - Actor.npcBargeTench000
        - Actor.npcBargeDab00000
        - Actor.npcBargeSculpin0
        - Actor.npcBargeElver000
    - id: prisoner
      title: Odile in the tower
      from: evening
      to: evening
      firstDay: 2
      lastDay: 2
      text: High in the tower, an old woman's voice is telling somebody that they are doing it wrong.
      gm: It is Odile, tied to a chair by the long drop. While Sool has her, every test in the tower is at -2.
      npcs: [Actor.npcOdileFenn0000]
      unnamed: true
    - id: moon
      title: The gate groans
      from: night
      to: night
      lastDay: 1
      text: The gate groans with the weight behind it. The moon is very nearly full.
      closed: true
      test: Climb the tower
      modifier: -2
    - id: ebb
      title: The tide has turned
      from: night
      to: night
      firstDay: 2
      text: The moon is full, and the tide has turned. Weed hangs from the very top of the wall.
      closed: true
      test: Climb the tower
      modifier: -2
    - id: spiked
      title: The jammed winch
      from: evening
      to: evening
      firstDay: 2
      lastDay: 2
      "off": true
      text: >-
        The gate is up, and a crowbar has been driven through the winch. The stand-in is running away along the wall,
        holding on to his hat.
      gm: >-
        Crake has made do without Sool. There is nobody to fight, but the door is still barred and the gate must still
        come down.
