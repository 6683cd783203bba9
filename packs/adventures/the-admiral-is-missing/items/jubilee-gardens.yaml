_id: locJubileeGarden
name: Jubilee Gardens
type: location
img: systems/idle-hours/assets/locations/jubilee-gardens.svg
folder: summerItems00000
system:
  description: >-
    A floral clock, a putting green and the Admiral's little house, with his name over the door. People have started
    leaving lettuces at the gate.
  notes: |-
    The best first Encounter. Give the key and the tracks without a roll; roll for more.

    @UUID[Actor.npcMrAbara000000]{Mr Abara} is shielding someone. **Whose:** he mentions "the children's tortoise" and the plaque at @UUID[Item.locBandstand0000]{the bandstand}.
  entries:
    - id: house
      from: morning
      to: night
      text: >-
        The padlock hangs shut and unscratched on the door of an empty house. The heat lamp is gone, and so is his
        blanket. Three thin wheel tracks cross the lawn: shallow coming in, very deep going out.
      gm: |-
        **Who:** the padlock was unlocked and locked again, so the thief has a key. The three wheel tracks are a delivery tricycle's, and there are sugar sprinkles in the straw.

        **Where:** the heat lamp went too, so the Admiral is somewhere with electricity, with somebody who cares. Followed on a 4 or better, the tracks lead past the allotments to the cliff path.
      test: Follow the tracks
      modifier: 0
    - id: keeper
      from: morning
      to: afternoon
      lastDay: 2
      text: Mr Abara is chopping up a cabbage, as he does every day. He gets to the end before he remembers.
      npcs: [Actor.npcMrAbara000000]
    - id: packing
      from: morning
      to: morning
      firstDay: 3
      lastDay: 3
      text: >-
        Mr Abara is outside his cottage, wrapping cups in newspaper. He has put the Admiral's scrubbing brush in a box
        by itself.
      gm: Switch this off if he has been cleared. In the afternoon he is at the bandstand.
      npcs: [Actor.npcMrAbara000000]
    - id: measure
      from: afternoon
      to: afternoon
      lastDay: 1
      text: >-
        A thin man in a beautiful suit is measuring the door of the tortoise house, and writing the answer on his cuff.
      gm: Mr Sleet is checking that his tank is big enough. Asked, he gives his name and a reward poster.
      npcs: [Actor.npcMrSleet000000]
      unnamed: true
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
      lastDay: 2
      text: >-
        A lantern is moving through the shrubbery. Somebody is calling, very softly, "Admiral? Come on, old man."
      gm: It is Mr Abara, who cannot sleep. Switch this off if the kids have told him that the Admiral is safe.
      npcs: [Actor.npcMrAbara000000]
      unnamed: true
      chance: 4
