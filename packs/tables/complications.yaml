_id: tableComplicate0
name: Complications
img: systems/idle-hours/assets/tables/complications.svg
description: For a 4-5, a 1-3 or a devil's bargain.
results:
  - A neighbour has seen you, and will be mentioning it.
  - _id: "d7cd024aaf9c1ece"
    name: It works, but it takes ages.
    description: Mark 1 Hour.
  - Something borrowed is now something broken.
  - A dog joins you. It is loud, delighted and not yours.
  - You leave behind something with your name sewn into it.
  - A smaller child saw everything and wants to come too.
  - Your good clothes. Oh no. Your good clothes.
  - _id: "757be27d0794facf"
    name: Stung all over by nettles
    description: Take level 1 harm.
  - A grown-up is kind about it and insists on helping, slowly.
  - You have to promise something, and they make you say it properly.
  - The gate swings shut behind you and clicks.
  - A gull takes it.
  - Bigger kids arrive and say that this is their spot.
  - The sky opens. Everything made of paper has a minute to live.
  - Somebody else gets the blame, and you watch it happen.
  - _id: "183b8bf4e272a9dc"
    name: The money was in the pocket with the hole.
    description: Lose 1 Buck.
  - You say something true to a friend that you can't take back.
  - Wasps.
  - _id: "512dc98555428e73"
    name: You get your answer, and also overhear something about your own family.
    description: Mark a Care.
  - It goes so well that somebody wants a photograph for the local paper.
