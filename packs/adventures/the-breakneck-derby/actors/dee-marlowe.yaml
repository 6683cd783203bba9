_id: npcDbyDee0000000
name: Dee Marlowe
type: npc
img: systems/idle-hours/assets/portraits/dee-marlowe.svg
folder: dirDbyActors0000
system:
  description: >-
    She started the Low Tide Club, and is now fifteen. Three summers ago she drove in the Derby, as far as the
    undertaker's hedge.
  notes: Too old to enter, by rule 1. She is only on the hill because it is on her way, several times a day.
  wants: >-
    One more go, which she will not ask for. She is walking round all her old places this month, and does not say why.
  knows: >-
    The line through every bend. She has a railway timetable in her back pocket, and changes the subject.
  manner: Start to explain with your hands, get excited, and remember your age.
  state:
    skill: 6
    stamina: 8
    socialClass: 2
    specials:
      - { name: Steering, rating: 2 }
