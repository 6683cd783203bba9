_id: sampleDerby00000
name: The Breakneck Derby
img: systems/idle-hours/assets/banners/derby.svg
caption: Three days to build a go-kart, and two minutes to race it.
description: >-
  <p>The Derby is on Saturday. Barnaby Pike has a silver kart and a hired crew, and the gang has a plank. Earn,
  scrounge and build, and then find out how much you want to win.</p><p>The summer's second adventure, for the
  players' own kids: ten places that change through the day, four handouts, and a GM's guide that needs no
  preparation. It takes two or three game nights.</p>
