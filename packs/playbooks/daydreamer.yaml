_id: bookDaydreamer00
name: The Daydreamer
type: playbook
img: systems/idle-hours/assets/playbooks/daydreamer.svg
system:
  description: |-
    The culvert is a dragon's throat, the pylons are walking to the sea, and the cat at the corner is somebody important. Your school report says "elsewhere". It is surprising how often elsewhere is where the answer is.

    Play the Daydreamer to make the summer stranger, and to make it last.
  question: Did you treat make-believe as real, and bring somebody else along with you?
  dots: { attune: 2, consort: 1, dream: 2, share: 1 }
  abilities:
    - Compendium.idle-hours.abilities.Item.abTimeStandsStil
    - Compendium.idle-hours.abilities.Item.abLetsSayItsACas
    - Compendium.idle-hours.abilities.Item.abLongestAfterno
    - Compendium.idle-hours.abilities.Item.abAskTheCat00000
    - Compendium.idle-hours.abilities.Item.abMoonLogic00000
    - Compendium.idle-hours.abilities.Item.abNotYet00000000
  gear:
    - Compendium.idle-hours.gear.Item.gearBeachTowelCa
    - Compendium.idle-hours.gear.Item.gearJamJarWithAi
    - Compendium.idle-hours.gear.Item.gearPatchedKite0
  friends:
    - Miss Lovibond, who paints the sea every day and puts in what you tell her
    - The Archduke, a one-eared cat who is living here under a false name
    - Mr Farouk the bus driver, who knows your stop even when you do not
  rivals:
    - Norris Peabody, aged ten, who begins every sentence with 'Actually'
    - Mrs Crisp the holiday tutor, who has moved your chair away from the window
  questions:
    - Which of you saw it too, that evening on the beach, and now says that you did not?
    - What are you the ruler of in my made-up country, and how did you earn it?
    - Which of you comes back for me when I have stopped to look at something?
