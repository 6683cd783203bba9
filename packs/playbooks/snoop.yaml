_id: bookSnoop0000000
name: The Snoop
type: playbook
img: systems/idle-hours/assets/playbooks/snoop.svg
system:
  description: |-
    Grown-ups think that a child behind a comic has no ears. You know who is not speaking to whom, and what is in the parcel at number nine. Now and then you learn something that you would rather give back.

    Play the Snoop to watch, listen and say "aha".
  question: Did you uncover something that you were not meant to know, or keep a secret that cost you?
  dots: { survey: 2, hunt: 1, sneak: 2, research: 1 }
  abilities:
    - Compendium.idle-hours.abilities.Item.abKnowsWhatTheyK
    - Compendium.idle-hours.abilities.Item.abPartOfTheFurni
    - Compendium.idle-hours.abilities.Item.abFourthStairDow
    - Compendium.idle-hours.abilities.Item.abCurtainsStillO
    - Compendium.idle-hours.abilities.Item.abCantUnhearIt00
    - Compendium.idle-hours.abilities.Item.abWatertightAlib
  gear:
    - Compendium.idle-hours.gear.Item.gearTopSecretNot
    - Compendium.idle-hours.gear.Item.gearMagnifyingGl
    - Compendium.idle-hours.gear.Item.gearBirdwatchers
  friends:
    - Mrs Nandy the postwoman, who never gossips but does think aloud
    - Mr Ferris, a retired detective, who marks your theories out of ten
    - Bishop, the pub parrot, who repeats things in the original voice
  rivals:
    - Mrs Tweedy at number nine, whose curtains twitch back
    - Lionel Sharp, who runs a newspaper from his bedroom and prints your discoveries as his
  questions:
    - Which of you has a secret that I found out, and have I told you that I know?
    - Which of you did I once accuse in front of everybody, wrongly?
    - Which of you is allowed to read my notebook, and which page did I tear out first?
