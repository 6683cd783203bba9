_id: bookBoffin000000
name: The Boffin
type: playbook
img: systems/idle-hours/assets/playbooks/boffin.svg
system:
  description: |-
    Everything comes apart, and most of it goes back together. Your bedroom smells of glue, the toaster has never been the same, and you find people harder than gears because they come without a diagram.

    Play the Boffin to build the answer out of whatever is in the shed.
  question: Did you build or take apart something to solve a problem, or cause one that way?
  dots: { tinker: 2, study: 1, invent: 2, research: 1 }
  abilities:
    - Compendium.idle-hours.abilities.Item.abLaidOnEarlier0
    - Compendium.idle-hours.abilities.Item.abItOnlyNeedsTap
    - Compendium.idle-hours.abilities.Item.abMarkTwo0000000
    - Compendium.idle-hours.abilities.Item.abSnoringDecoy00
    - Compendium.idle-hours.abilities.Item.abChoreOMatic000
    - Compendium.idle-hours.abilities.Item.abReadTheInstruc
  gear:
    - Compendium.idle-hours.gear.Item.gearGoodScrewdri
    - Compendium.idle-hours.gear.Item.gearMagnetOnAStr
    - Compendium.idle-hours.gear.Item.gearTorch0000000
  friends:
    - Mr Okoro at the repair café, who lets you keep the leftovers
    - Miss Tranter the signal engineer, who answers every question as if you were forty
    - Sprocket, the scrapyard dog, who is meant to keep you out
  rivals:
    - Prudence Ames, who won the science prize with a volcano that her father built
    - Mr Gannet the school caretaker, who has started counting the fuses
  questions:
    - Which of you tested my last invention, and has it grown back?
    - What of yours did I take apart, and why have you never asked for it back?
    - Which of you explains people to me when I have got them wrong?
