_id: locTideMill00000
name: The Tide Mill
type: location
img: systems/idle-hours/assets/locations/tide-mill.svg
folder: cityItems0000000
system:
  description: >-
    A mill on an island upstream, given up when the channel silted. The wheel still turns when it feels like it.
  notes: |-
    Odile is in the grain loft until the evening of day 2, when they take her to the gate. Getting in is one Encounter, and getting her out another. She is a PROOF, and can drop the gate without a crank.

    Sool sleeps with the stolen crank. In the evening she is away fetching dinner, which is the time to come.
  entries:
    - id: guards
      from: morning
      to: afternoon
      text: >-
        Five bargemen are fishing from the bridge, with no bait and their swords beside them. A woman with an eyepatch
        watches the path.
      npcs: [Actor.npcCaptainSool00]
      test: Get across unseen
      modifier: -3
    - id: hungry
      from: evening
      to: evening
      text: The skiff is gone. The bargemen are all at the downstream window, looking out for their dinner.
      test: Get across unseen
      modifier: 1
    - id: tapping
      from: morning
      to: night
      text: Up in the loft somebody raps on a pipe. It is the hour, exactly.
      npcs: [Actor.npcOdileFenn0000]
    - id: wheel
      from: night
      to: night
      text: The door is barred. The wheel goes slowly round, right past the loft window.
      closed: true
      test: Ride the wheel up
      modifier: -1
    - id: sentry
      from: night
      to: night
      text: A pipe glows on the bridge. One of them is awake.
      chance: 3
