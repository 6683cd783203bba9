_id: locSeaGate000000
name: The Sea Gate
type: location
img: systems/idle-hours/assets/locations/sea-gate.svg
folder: cityItems0000000
ownership: { default: 1 }
system:
  description: >-
    Forty tons of oak between two towers. It is wound up at low water to let the canals drain, and let down before
    the sea comes back. Everything in the Sinks depends on that.
  notes: |-
    Odile was taken last night. The floury bootprints point to a mill, and there is only one that is empty (City Lore, or ask anyone).

    The stand-in keeper is in Crake's pay. He is lent the crank for each tide by a woman in a skiff, and knows nothing else. A plate on the winch says that a spare is kept by the council; any clerk knows, with embarrassment, where that went.

    The last scene is here: see High water in the GM's journal.
  entries:
    - id: room
      from: morning
      to: afternoon
      text: >-
        The keeper's room is as neat as a clock, but for one overturned chair and an empty bracket where the crank
        should hang. The bottle on the table has not been opened. There are white bootprints on the stair.
      test: Read the room
      modifier: 0
    - id: standin
      from: morning
      to: afternoon
      text: >-
        A man in a new keeper's hat says that the old woman has gone on a spree, and that he has it all in hand. He
        is holding the tide table upside down.
    - id: tide
      from: evening
      to: evening
      text: The sea is coming in over the mud, faster than a walk. The tower door has been barred from inside.
      closed: true
      test: Force the tower door
      modifier: -2
    - id: moon
      from: night
      to: night
      text: The gate groans with the weight behind it. The moon is very nearly full.
      closed: true
      test: Climb the tower
      modifier: -2
