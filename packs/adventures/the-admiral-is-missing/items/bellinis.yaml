_id: locBellinis00000
name: Bellini's
type: location
img: systems/idle-hours/assets/locations/bellinis.svg
folder: summerItems00000
ownership: { default: 1 }
system:
  description: >-
    Chips at one counter, nineteen flavours at the other, and steamed-up windows in between. A meal is 1 Buck for
    anyone who can't see over the till.
  notes: |-
    WHO: the tricycle has a buckled wheel, and straw in its box. Only Mrs Bellini and Dee have keys to the yard. Dee has scratched arms and dandelion stains on her fingers.

    WHERE: the tyres are caked with flakes of swimming-pool blue.

    Dee will not talk at work. Accused in front of customers, she denies it and Mr Sleet's clock ticks 1. Catch her at the allotments in the evening or the lido at night, or pass her a note.

    WHEELS: mending the tricycle takes one Tinker or Invent roll. Washing up for an Encounter earns each kid 2 Bucks.
  eatery: { "on": true, price: 1 }
  entries:
    - id: counter
      from: morning
      to: evening
      text: '"Sit, my hearts, sit. You look like string." Mrs Bellini is already shovelling chips.'
      npcs: [Actor.npcMrsBellini000]
    - id: dee
      from: morning
      to: afternoon
      text: >-
        Dee Marlowe is on the ice-cream counter. She used to run your club. She says "what can I get you" as though
        you were anybody, and yawns until her jaw clicks.
      npcs: [Actor.npcDeeMarlowe000]
    - id: queue
      from: afternoon
      to: afternoon
      text: The queue goes out of the door, and everybody in it has a theory.
      table: RollTable.tableRumours0000
    - id: early
      from: evening
      to: evening
      text: >-
        The ice-cream counter has a card on it: BACK TOMORROW. "Off early again, that girl, and with my good sack."
    - id: yard
      from: morning
      to: night
      text: >-
        Through the yard gate you can see the delivery tricycle under a sheet. It is leaning badly to one side.
      test: Slip into the yard
      modifier: 0
    - id: shut
      from: night
      to: night
      text: The chairs are up on the tables. The big plastic cornet hums to itself in the dark.
      closed: true
