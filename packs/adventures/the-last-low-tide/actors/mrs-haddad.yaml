_id: npcTdeHaddad0000
name: Mrs Haddad
type: npc
img: systems/idle-hours/assets/portraits/mrs-haddad.svg
folder: fldTdeActors0000
system:
  description: She keeps the Everything Shop. She knows what is on every shelf, and what is in your pockets.
  notes: She can work out any plan from its shopping list. She keeps it to herself unless she is lied to.
  wants: The buckets and spades carried up to the loft, and the pencil cases carried down.
  knows: >-
    Miss Penhallow has ordered one hand-lamp battery a month for forty-four years, and has just cancelled. Everybody
    in town comes in on a Saturday, so a word from her goes a long way.
  manner: Raise one eyebrow and wait.
  state:
    skill: 6
    stamina: 7
    socialClass: 4
    specials:
      - { name: Bargain, rating: 3 }
