_id: npcTdePenhallow0
name: Miss Penhallow
type: npc
img: systems/idle-hours/assets/portraits/tide-miss-penhallow.svg
folder: fldTdeActors0000
system:
  description: The keeper of Gull Rock for forty-four years. Most people have only seen her as a dot.
  notes: >-
    She has refused a party, a clock and a speech from the Mayor. She is going to a bungalow, and distrusts the lack
    of stairs. She is never surprised, and has been watching the kids' torches since the slipway.
  wants: To know whether anybody ever looked. She would sooner swim home than ask.
  knows: >-
    What Dee really did that night: it is in the log. She has kept the club tin dry and has not opened it. She will
    not lie for anyone, and if the kids stay she radios the shore at once to say that they are safe.
  manner: Say everything as if you were writing it in the log. "Visitors, wet. Cocoa, issued."
  state:
    skill: 7
    stamina: 8
    socialClass: 4
    specials:
      - { name: Keeping Watch, rating: 4 }
