_id: locJubileeGarden
name: Jubilee Gardens
type: location
img: systems/idle-hours/assets/locations/jubilee-gardens.svg
folder: summerItems00000
ownership: { default: 1 }
system:
  description: >-
    A floral clock, a putting green and the Admiral's little house, with his name over the door. People have started
    leaving lettuces at the gate.
  notes: |-
    The best first Encounter. Give the key and the tracks without a roll; roll for more.

    WHO: the padlock was unlocked and locked again, so the thief has a key. The three wheel tracks are a delivery tricycle's, and there are sugar sprinkles in the straw. Mr Abara is shielding someone.

    WHERE: the heat lamp went too, so the Admiral is somewhere with electricity, with somebody who cares. Followed on a 4 or better, the tracks lead past the allotments to the cliff path.

    WHOSE: Mr Abara mentions "the children's tortoise" and the plaque at the bandstand.
  entries:
    - id: house
      from: morning
      to: night
      text: >-
        The padlock hangs shut and unscratched on the door of an empty house. The heat lamp is gone, and so is his
        blanket. Three thin wheel tracks cross the lawn: shallow coming in, very deep going out.
      test: Follow the tracks
      modifier: 0
    - id: keeper
      from: morning
      to: afternoon
      text: Mr Abara is chopping up a cabbage, as he does every day. He gets to the end before he remembers.
      npcs: [Actor.npcMrAbara000000]
    - id: measure
      from: afternoon
      to: afternoon
      text: >-
        A thin man in a beautiful suit is measuring the door of the tortoise house, and writing the answer on his
        cuff.
      npcs: [Actor.npcMrSleet000000]
      chance: 3
    - id: gates
      from: evening
      to: night
      text: The gates are chained at six. The railings have spikes, but the sycamore leans right over them.
      closed: true
      test: Climb in by the sycamore
      modifier: 0
    - id: lantern
      from: night
      to: night
      text: >-
        A lantern is moving through the shrubbery. Somebody is calling, very softly, "Admiral? Come on, old man."
      npcs: [Actor.npcMrAbara000000]
      chance: 4
