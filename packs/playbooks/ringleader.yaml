_id: bookRingleader00
name: The Ringleader
type: playbook
img: systems/idle-hours/assets/playbooks/ringleader.svg
system:
  description: |-
    Nobody voted for you. You just said "right, here's the plan" one day, and they all turned round. You knock on every door in the morning, and you lie awake when someone gets hurt.

    Play the Ringleader to make plans, make speeches and carry the can.
  question: Did you talk the gang into something, or take the blame when it went wrong?
  dots: { command: 2, sway: 1, talk: 2, tantrum: 1 }
  abilities:
    - Compendium.idle-hours.abilities.Item.abNobodyLeftBehi
    - Compendium.idle-hours.abilities.Item.abHeresThePlan00
    - Compendium.idle-hours.abilities.Item.abFiveMoreMinute
    - Compendium.idle-hours.abilities.Item.abCouncilOfWar00
    - Compendium.idle-hours.abilities.Item.abItWasMyIdea000
    - Compendium.idle-hours.abilities.Item.abJumbleSale0000
  gear:
    - Compendium.idle-hours.gear.Item.gearRefereesWhis
    - Compendium.idle-hours.gear.Item.gearWalkieTalkie
    - Compendium.idle-hours.gear.Item.gearBiscuitTinTr
  friends:
    - Mrs Doyle the lollipop lady, who knows natural authority when she sees it
    - Cousin Femi, who led the gang before you and now has a job and a tie
    - Sergeant, an elderly spaniel who attends every meeting
  rivals:
    - Cordelia Voss, whose gang has badges, a rota and a better den
    - Mr Hibbert the park keeper, who asks for you by name whoever did it
  questions:
    - Which of you was the first to join, and what did I promise you?
    - Which of you got the blame for my worst plan, and what do I still owe you?
    - Which of you would be in charge if I were not, and do we both know it?
